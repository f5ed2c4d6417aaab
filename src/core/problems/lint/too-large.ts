import { code, say } from '../../base/text/message.ts';
import type { LintRule } from '../rule.ts';

export const tooLarge: LintRule = {
  code: 'too-large',
  title: 'Crawlers ignore everything after the first 500 KiB',
  advice: 'Shorten the file to under 500 KiB, with folders and wildcards in place of single URLs.',
  examples: { invalid: `#${'x'.repeat(512_000)}`, valid: `#${'x'.repeat(500_000)}` },
  independent: true,
  *check({ file }) {
    const line = file.lines.at(-1);
    if (file.cutAt === null || !line) return;
    const losesRules = /^[ \t]*[a-z]/im.test(file.text.slice(line.from));
    yield {
      line,
      severity: losesRules ? 'error' : 'warning',
      range: [0, file.cutAt - line.from],
      message: say`Crawlers stop reading here, at 500 KiB. Yandex ignores the whole file and can crawl the whole site. Shorten it, for example with ${code('*')} patterns.`,
    };
  },
};
