import type { LintRule } from '../rule.ts';

export const invalidUtf8: LintRule = {
  code: 'invalid-utf8',
  title: 'Crawlers can’t read some characters in your file',
  advice: 'Type the damaged characters again, and save the file as UTF-8.',
  examples: { invalid: 'Disallow: /caf\uFFFD', valid: 'Disallow: /café' },
  *check({ file }) {
    for (const line of file.lines) {
      const at = line.text.indexOf('\uFFFD');
      if (at < 0) continue;
      const inComment = at >= line.commentFrom;
      const harm = inComment
        ? 'In a comment that does no harm.'
        : 'The line won’t match what you intended.';
      yield {
        line,
        severity: inComment ? 'info' : 'error',
        range: [at, at + 1],
        message: `\uFFFD stands for bytes that were not UTF-8. ${harm} Type the character again, and save as UTF-8.`,
      };
    }
  },
};
