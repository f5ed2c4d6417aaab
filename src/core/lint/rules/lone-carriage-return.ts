import type { TextEdit } from '../../syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

export const loneCarriageReturn: LintRule = {
  code: 'lone-carriage-return',
  title: 'Old Mac line ends',
  advice: 'Save the file with LF line ends.',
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
      message: 'This line ends in a lone carriage return, which Wget does not take for a line end.',
      fixes: [{ label: 'Use ordinary line ends', edits, mechanical: true }],
    };
  },
};
