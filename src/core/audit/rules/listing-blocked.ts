import { LISTING_CRAWLERS, LISTINGS, type Listing } from '../../analysis/listings.ts';
import { RANKS } from '../../analysis/ranks.ts';
import { lineFinder } from '../../lists/judge.ts';
import { memoize } from '../../memo.ts';
import { say } from '../../text/message.ts';
import { count, list as inWords } from '../../text/words.ts';
import { judgementsIn, type Evidence } from '../evidence.ts';
import { sumUp } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

const WORDS: Record<Listing, { service: string; item: string; file: string }> = {
  products: { service: 'Google Shopping', item: 'URL', file: 'product feed' },
  images: { service: 'Google Images', item: 'image', file: 'sitemap' },
  llms: { service: 'AI search', item: 'URL', file: 'llms.txt' },
};

/** `isNew` asks for the URLs that the baseline allowed, and otherwise for those that it blocked too. */
function problemWith(evidence: Evidence, listing: Listing, isNew: boolean): ReturnType<AuditRule> {
  const { list, now, before } = judgementsIn(evidence);
  const lineNow = lineFinder(list, now);
  const lineBefore = lineFinder(list, before);
  const lines = new Map<number, number>();
  const agents = new Set<string>();
  for (const row of list.listings[listing]) {
    // The main crawler's problem tells of a product page that it loses in the same way.
    const isTold = (now.lines[row] ?? 0) < 0 && isNew === (before.lines[row] ?? 0) >= 0;
    if (listing === 'products' && isTold) continue;
    for (const agent of LISTING_CRAWLERS[listing]) {
      const line = lineNow(agent, row);
      if (line >= 0 || isNew !== lineBefore(agent, row) >= 0) continue;
      agents.add(agent);
      if (!lines.has(row)) lines.set(row, line);
    }
  }
  const [agent] = agents;
  if (agent === undefined) return [];

  const code = isNew ? 'newly-blocked' : 'protected-url-blocked';
  const own = { ...now, agent, lines: now.lines.map((_, row) => lines.get(row) ?? 0) };
  const listed = sumUp(evidence, code, lines.keys(), { list, now: own, before });
  if (!listed) return [];
  const { example, ...facts } = listed;
  const { service, item, file } = WORDS[listing];
  const urls = `${count(facts.count, item)} that your ${file} lists`;
  return [
    {
      ...facts,
      code,
      severity: 'warning',
      rank: RANKS.otherServices,
      isNew: isNew || evidence.baseline === null,
      title: isNew ? `Your edit blocks ${urls}` : `${service} can’t crawl ${urls}`,
      message: say`robots.txt blocks ${item}s such as ${example} for ${inWords([...agents])}.`,
      advice: `Allow these ${item}s, or take them out of your ${file}.`,
      filter: isNew ? 'newlyBlocked' : 'protected',
      replaces: listing === 'images' ? ['images-blocked'] : undefined,
    },
  ];
}

/** A product feed, a sitemap's images and an llms.txt each invite crawlers of their own. */
export const listingBlocked: AuditRule = memoize((evidence) =>
  LISTINGS.flatMap((listing) =>
    [true, false].flatMap((isNew) => problemWith(evidence, listing, isNew)),
  ),
);
