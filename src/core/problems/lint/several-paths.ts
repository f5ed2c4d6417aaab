import { aboutValue, eachLine, RULE_FIELDS, splitInto, type LintRule } from '../rule.ts';

export const severalPaths: LintRule = {
  code: 'several-paths',
  title: 'A rule with several paths matches none of them',
  advice: 'Give each path a line of its own.',
  examples: { invalid: 'Disallow: /cart/, /old/', valid: 'Disallow: /a,b/c' },
  check: eachLine(RULE_FIELDS, (line, { file }) => {
    // With no space after it, a comma separates only whole folders: /a,/b can be one real path.
    const paths = line.value
      .split(/[,;]?[ \t](?=\/[^ ]|\*\.)|(?<=[/$])[,;](?=\/)|,(?=\/[\w.-]+\/?(?:,|$))/)
      .map((path) => path.trim());
    if (paths.length < 2 || !/^[/*]/.test(line.value)) return;
    const fix = splitInto(file, line, paths, 'Split into separate lines');
    return aboutValue(
      line,
      'error',
      'A rule takes one path. Crawlers read these as one long path, so put each on its own line.',
      // Words after a path are a note, which would become part of its rule.
      ...(paths.some((path) => /\s/.test(path)) ? [] : [fix]),
    );
  }),
};
