import { groupBy } from '../../base/memo.ts';
import { say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { describeCrawlers } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { filesAt, lineFinder } from '../../evidence/lists/judge.ts';
import { LISTING_CRAWLERS, LISTINGS, type Listing } from '../../robots/crawlers/roles.ts';
import { listIn } from '../evidence.ts';
import { onEachLine } from '../listed-urls.ts';
import type { AuditRule, Finding, Harm, Scale } from '../rule.ts';

const WORDS: Record<Listing, { harm: Harm; service: string; item: string; file: string }> = {
  products: { harm: 'pages', service: 'Google Shopping', item: 'URL', file: 'product feed' },
  images: { harm: 'images', service: 'Google Images', item: 'image', file: 'sitemap or feed' },
  llms: { harm: 'llms', service: 'AI search', item: 'URL', file: 'llms.txt' },
};

const LLMS_TXT = '# Shop\n\n## Guides\n\n- [Sizes](https://shop.example/sizes)';

/** A product feed, listed images and an llms.txt each invite crawlers of their own. */
export const listingBlocked: AuditRule = {
  code: 'protected-url-blocked',
  area: 'pages',
  needs: ['list'],
  rank: RANKS.otherServices,
  title: 'A feed’s products, a sitemap’s images or the links of llms.txt are blocked',
  advice: 'Allow these URLs, or take them out of the file that lists them.',
  examples: { invalid: { file: 'Disallow: /sizes', list: LLMS_TXT }, valid: { list: LLMS_TXT } },
  *check(evidence) {
    const list = listIn(evidence);
    const lineFor = lineFinder(list, filesAt('now', evidence));
    for (const listing of LISTINGS.filter((each) => list.listings[each].size > 0)) {
      const { harm, service, item, file } = WORDS[listing];
      const loss = (urls: Scale): string => `${count(urls.count, item)} that your ${file} lists`;
      const rows = [...list.listings[listing]];
      const byVerdicts = groupBy(LISTING_CRAWLERS[listing], (agent) =>
        rows.map((row) => Math.min(0, lineFor(agent, row))).join(),
      );
      for (const crawlers of byVerdicts.values()) {
        const lines = new Int32Array(list.size);
        for (const row of rows) lines[row] = lineFor(crawlers[0] ?? '', row);
        const finding: Finding = {
          severity: 'warning',
          certainty: 'listed',
          area: listing === 'images' ? 'resources' : undefined,
          harm,
          crawlers,
          loss,
          title: (urls) => `${service} can’t crawl ${loss(urls)}`,
          message: ({ example }) =>
            say`robots.txt blocks ${item}s such as ${example} for ${describeCrawlers(crawlers)}.`,
          filter: 'protected',
        };
        yield* onEachLine(
          evidence,
          rows.filter((row) => (lines[row] ?? 0) < 0),
          finding,
          { lines },
        );
      }
    }
  },
};
