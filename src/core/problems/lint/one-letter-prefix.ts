import { code, say } from '../../base/text/message.ts';
import { longerMatch } from '../../robots/match/terms.ts';
import { directive } from '../../robots/readings/fields.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { deadLinesOf } from '../dead-lines.ts';
import { aboutValue, type LintRule } from '../rule.ts';

export const oneLetterPrefix: LintRule = {
  code: 'one-letter-prefix',
  title: 'A one-letter rule blocks more than one folder',
  advice: 'End the path with a slash for a folder, or with $ for one page.',
  examples: { invalid: 'Disallow: /p', valid: 'Disallow: /p/' },
  *check(context) {
    const dead = new Set(deadLinesOf(context).map(({ line }) => line.number));
    for (const line of context.linesOf('disallow')) {
      const path = /^(\/[a-z])\**$/i.exec(line.value)?.[1];
      if (path === undefined || dead.has(line.number)) continue;
      const rules = ['/', '$', '?'].map((end) => directive('disallow', path + end));
      const fix = {
        label: `Block only ${path} and ${path}/`,
        edits: () => [replaceContent(context.file, line, rules)],
      };
      const message = say`This blocks every URL that starts with ${code(path)}, such as ${code(longerMatch(path))}, and not only that folder.`;
      yield { line, ...aboutValue(line, 'warning', message, fix) };
    }
  },
};
