import { code, say } from '../../base/text/message.ts';
import { commentOut } from '../../edits/revision.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const unknownField: LintRule = {
  code: 'unknown-field',
  title: 'Crawlers skip a line that they don’t understand',
  advice: 'Remove the line, or make it a comment with #.',
  examples: { invalid: 'Be kind, robots', valid: '# Be kind, robots' },
  check: eachLine([null], (line) => {
    if (line.form === 'colon' && /^[\w-]+$/.test(line.key) && !line.value.startsWith('//')) {
      const name = code(line.text.slice(line.keyFrom, line.keyTo));
      return {
        severity: 'info',
        message: say`${name} is not a directive that major crawlers support. Lighthouse flags it, and Bing’s tester is reported to flag it too.`,
      };
    }
    return {
      severity: 'info',
      message: say`Crawlers skip this text. If it is a note, start it with ${code('#')}.`,
      fixes: [
        {
          label: 'Make it a comment',
          edits: () => [commentOut(line)],
        },
      ],
    };
  }),
};
