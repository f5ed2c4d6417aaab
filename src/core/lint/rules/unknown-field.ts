import { replaceIn } from '../../syntax/text-edit.ts';
import { code, say } from '../../text/message.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const unknownField: LintRule = {
  code: 'unknown-field',
  title: 'Line that crawlers skip',
  advice: 'Remove the line, or make it a comment with #.',
  check: eachLine([null], (line) => {
    if (line.form === 'colon' && /^[\w-]+$/.test(line.key) && !line.value.startsWith('//')) {
      const name = code(line.text.slice(line.keyFrom, line.keyTo));
      return {
        severity: 'info',
        message: say`${name} is no field that major crawlers know, so they skip it. Lighthouse flags it all the same, and Bing’s tester is reported to.`,
      };
    }
    return {
      severity: 'info',
      message: say`Crawlers skip this text. If it is a note, start it with ${code('#')}.`,
      fixes: [
        {
          label: 'Make it a comment',
          edits: () => [replaceIn(line, line.keyFrom, line.keyFrom, '# ')],
        },
      ],
    };
  }),
};
