import type { TextEdit } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

export const loneCarriageReturn: LintRule = {
  code: 'lone-carriage-return',
  title: 'Some tools can’t read your file’s line breaks',
  advice: 'Save the file with LF line breaks.',
  examples: { invalid: 'Disallow: /cart\r', valid: 'Disallow: /cart\r\n' },
  independent: true,
  *check({ file: { text, lines } }) {
    const endsInLoneReturn = (end: number): boolean => text[end] === '\r' && text[end + 1] !== '\n';
    const line = lines.find(({ from, text: content }) => endsInLoneReturn(from + content.length));
    if (!line) return;
    const edits = (): TextEdit[] =>
      [...text.matchAll(/\r(?!\n)/g)].map(({ index }) => ({
        from: index,
        to: index + 1,
        insert: '\n',
      }));
    yield {
      line,
      severity: 'info',
      message:
        'This line ends with a carriage return (CR) only, which some crawlers do not read as a line break.',
      fixes: [{ label: 'Use standard line breaks', edits, mechanical: true }],
    };
  },
};
