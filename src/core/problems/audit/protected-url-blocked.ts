import { groupBy } from '../../base/memo.ts';
import { say } from '../../base/text/message.ts';
import { engineOf } from '../../effects/access/site-blocks.ts';
import { describeUrlCount } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { listIn } from '../evidence.ts';
import { blockedForSearch, onEachLine } from '../listed-urls.ts';
import type { AuditRule, Scale } from '../rule.ts';

const EXPORT = 'Page,Clicks\n/guides/boots,120';

export const protectedUrlBlocked: AuditRule = {
  code: 'protected-url-blocked',
  area: 'pages',
  needs: ['list'],
  rank: RANKS.protectedUrls,
  title: 'Pages in your sitemap, or with clicks, are blocked',
  advice: 'Allow the pages that should be in search, and take the others out of your sitemap.',
  examples: { invalid: { file: 'Disallow: /guides/', list: EXPORT }, valid: { list: EXPORT } },
  *check(evidence) {
    const list = listIn(evidence);
    const metric = evidence.list?.weightLabel ?? null;
    const loss = (urls: Scale): string =>
      describeUrlCount(urls, metric) + (metric && urls.weight >= 1 ? '' : ' that you want crawled');
    for (const { crawlers, verdicts, rows: blocked } of blockedForSearch(evidence)) {
      const rows = blocked.filter((row) => list.isProtected(row));
      // A page that redirects or says noindex is meant to go.
      for (const [isLeaving, alike] of groupBy(rows, (row) => verdicts.conflicts.has(row)))
        yield* onEachLine(
          evidence,
          alike,
          {
            severity: isLeaving ? null : 'warning',
            certainty: 'listed',
            harm: 'pages',
            crawlers,
            loss,
            title: (urls) => `${engineOf(crawlers)} can’t crawl ${loss(urls)}`,
            message: ({ example, weight, count }) =>
              count === 1
                ? say`${example} can drop out of search.`
                : say`They can drop out of search. ${weight > 0 ? 'The most important is' : 'One of them is'} ${example}.`,
            filter: 'protected',
          },
          verdicts,
        );
    }
  },
};
