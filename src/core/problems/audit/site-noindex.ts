import { memoize } from '../../base/memo.ts';
import { code, say } from '../../base/text/message.ts';
import { count, formatNumber } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { rowsOn } from '../../evidence/lists/hosts.ts';
import { tagNamesOf } from '../../evidence/lists/robots-tag.ts';
import { homePageOf } from '../../evidence/site/site-check.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { judgementsIn, MAIN_CRAWLER, siteCheckIn } from '../evidence.ts';
import { isIntended, MAX_EXAMPLES, type AuditRule } from '../problem.ts';

export const siteNoindex: AuditRule = memoize((evidence) => {
  const { file, host, staging } = evidence;
  if (staging.includes(host) || isIntended(file, null, 'site-noindex')) return [];
  const { list, now } = judgementsIn(evidence);
  const names = tagNamesOf(resolveCrawler(MAIN_CRAWLER));
  const isOwn = rowsOn(list, host);
  const pages = [...new Set(list.crawled)].filter((row) => {
    const { status, resource } = list.facts.get(row) ?? {};
    return isOwn(row) && (now.lines[row] ?? 0) >= 0 && !status && !resource;
  });
  const hidden = pages.filter((row) =>
    list.facts.get(row)?.noindex?.some((name) => names.has(name)),
  );
  const homeUrl = homePageOf(siteCheckIn(evidence))?.url;
  const hasHome = hidden.some((row) => list.paths[row] === '/' || list.urlAt(row) === homeUrl);
  const isMost = hidden.length > 1 && hidden.length * 2 > pages.length;
  if (!hasHome && !isMost) return [];
  return [
    {
      code: 'site-noindex',
      severity: 'error',
      rank: RANKS.site,
      title: isMost
        ? `${formatNumber(hidden.length)} of ${count(pages.length, 'checked page')} tell Google not to index them`
        : 'Your home page tells Google not to index it',
      message: say`robots.txt allows crawling, but a ${code('noindex')} tag or header keeps ${isMost ? 'them' : 'it'} out of search.`,
      advice:
        'Remove noindex from the robots meta tag or the X-Robots-Tag header. In WordPress, untick “Discourage search engines” under Settings, Reading.',
      lines: [],
      count: hidden.length,
      examples: hidden.slice(0, MAX_EXAMPLES).map((row) => list.urlAt(row)),
    },
  ];
});
