import { BOM } from '../../robots/syntax/scan.ts';
import { replaceIn } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

export const byteOrderMark: LintRule = {
  code: 'byte-order-mark',
  title: 'Some tools skip the first line of your file',
  advice: 'Save the file as UTF-8 without a byte order mark.',
  examples: { invalid: '\uFEFFUser-agent: *', valid: 'User-agent: *' },
  independent: true,
  *check({ file }) {
    const [line] = file.lines;
    if (!line?.text.startsWith(BOM)) return;
    yield {
      line,
      severity: line.form === 'blank' ? 'info' : 'warning',
      range: [0, 1],
      message:
        'The file starts with a byte order mark. Google skips it, but some crawlers ignore the first line.',
      fixes: [
        { label: 'Remove the mark', edits: () => [replaceIn(line, 0, 1, '')], mechanical: true },
      ],
    };
  },
};
