import { memoize } from '../../base/memo.ts';
import { say } from '../../base/text/message.ts';
import { count, list as inWords } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { lineFinder } from '../../evidence/lists/judge.ts';
import { LISTING_CRAWLERS, LISTINGS, type Listing } from '../../robots/crawlers/roles.ts';
import { judgementsIn, type Evidence } from '../evidence.ts';
import { blockedResourceRows, problemWithRows } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

const WORDS: Record<Listing, { service: string; item: string; file: string }> = {
  products: { service: 'Google Shopping', item: 'URL', file: 'product feed' },
  images: { service: 'Google Images', item: 'image', file: 'sitemap or feed' },
  llms: { service: 'AI search', item: 'URL', file: 'llms.txt' },
};

/** `isNew` asks for the URLs that the baseline allowed, and otherwise for those that it blocked too. */
function problemWith(evidence: Evidence, listing: Listing, isNew: boolean): ReturnType<AuditRule> {
  const { list, now, before } = judgementsIn(evidence);
  const lineNow = lineFinder(list, now);
  const lineBefore = lineFinder(list, before);
  const lines = new Map<number, number>();
  const agents = new Set<string>();
  // The main crawler's own problems tell of the products and the pages' images that it loses too.
  const resources = new Set(blockedResourceRows(evidence));
  const isTold = (row: number): boolean =>
    listing === 'products'
      ? (now.lines[row] ?? 0) < 0 && isNew === (before.lines[row] ?? 0) >= 0
      : listing === 'images' && resources.has(row);
  for (const row of list.listings[listing]) {
    if (isTold(row)) continue;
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
  const { service, item, file } = WORDS[listing];
  const urlsIn = (listed: { count: number }): string =>
    `${count(listed.count, item)} that your ${file} lists`;
  return problemWithRows(
    evidence,
    code,
    lines.keys(),
    (listed) => ({
      severity: 'warning',
      rank: RANKS.otherServices,
      isNew: isNew || evidence.baseline === null,
      title: isNew
        ? `Your edit blocks ${urlsIn(listed)}`
        : `${service} can’t crawl ${urlsIn(listed)}`,
      message: say`robots.txt blocks ${item}s such as ${listed.example} for ${inWords([...agents])}.`,
      advice: `Allow these ${item}s, or take them out of your ${file}.`,
      filter: isNew ? 'newlyBlocked' : 'protected',
      replaces: listing === 'images' ? ['images-blocked'] : undefined,
    }),
    { list, now: own, before },
  );
}

/** A product feed, listed images and an llms.txt each invite crawlers of their own. */
export const listingBlocked: AuditRule = memoize((evidence) =>
  LISTINGS.flatMap((listing) =>
    [true, false].flatMap((isNew) => problemWith(evidence, listing, isNew)),
  ),
);
