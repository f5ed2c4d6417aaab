import { exceedsBytes } from '../../base/text/encoding.ts';
import { google } from '../../robots/readings/google.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const longLine: LintRule = {
  code: 'long-line',
  title: 'Google reads only part of a very long line',
  advice: 'Shorten the line, or split it into several rules.',
  examples: { invalid: `Allow: /${'a'.repeat(17_000)}`, valid: `# ${'a'.repeat(17_000)}` },
  check: eachLine('any', (line) => {
    if (!exceedsBytes(line.text.slice(0, line.valueTo), google.maxLineBytes)) return;
    return {
      severity: 'warning',
      message:
        'Google reads only the first 16,663 bytes of this line. Its line breaks may have been lost.',
    };
  }),
};
