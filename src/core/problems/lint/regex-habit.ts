import { code, say } from '../../base/text/message.ts';
import {
  aboutValue,
  changeValue,
  eachLine,
  RULE_FIELDS,
  splitInto,
  type LintRule,
} from '../rule.ts';

const CHOICE = /\((?:\?:)?([^()|]*\|[^()]*)\)|\{([^{},]+,[^{}]+)\}/;
// Brackets, bars and a dot before a star all occur in real URLs, so only unmistakable forms count.
const HABIT = new RegExp(
  [
    CHOICE,
    /^\/?\^/,
    /\\[.?/dwsb-]/,
    /\[\^?(?:\w-\w|\/|[a-z][A-Z]\])[^\]]{0,20}\]?/,
    /(?<=.[/=?_-]|\()\.[*+]/,
    /^\/?\.[*+](?=.)/,
    /\$\|/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

function asPatterns(value: string): string[] {
  const plain = value
    .replace(/^\/?\^\/?/, '/')
    .replace(/\(\.[*+]\)|(?<!\\)\.[*+]|(?:\\[dw]|\[[^\]]{1,20}\])[*+]/g, '*')
    .replace(/\\([.?/-])/g, '$1');
  const choice = CHOICE.exec(plain);
  if (!choice) return [plain];
  const options = choice[1]?.split('|') ?? choice[2]?.split(',') ?? [];
  return options.map((option) => plain.replace(CHOICE, () => option));
}

export const regexHabit: LintRule = {
  code: 'regex-habit',
  title: 'Regular expressions don’t work in robots.txt',
  advice: 'Rewrite the pattern with only * and a final $.',
  examples: { invalid: 'Disallow: /p/[0-9]+', valid: 'Disallow: /*?filter[]=' },
  check: eachLine(RULE_FIELDS, (line, { file }) => {
    const habit = HABIT.exec(line.value)?.[0];
    if (habit === undefined) return;
    const patterns = asPatterns(line.value);
    const fix =
      patterns.length === 1
        ? changeValue(line, patterns.join())
        : splitInto(file, line, patterns, 'Split into separate rules');
    return aboutValue(
      line,
      /^[/*]/.test(line.value) ? 'warning' : 'error',
      say`Only ${code('*')} and a final ${code('$')} are special in a rule, so ${code(habit)} does not work as it does in a regular expression.`,
      ...(patterns.some((pattern) => HABIT.test(pattern)) ? [] : [fix]),
    );
  }),
};
