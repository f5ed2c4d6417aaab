import { code, say } from '../../base/text/message.ts';
import { count, formatNumber } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import type { PageFacts } from '../../evidence/lists/page-facts.ts';
import { hidesFromGoogle } from '../../evidence/lists/robots-tag.ts';
import { finalPageOf, homePageOf, requestsFor } from '../../evidence/site/site-check.ts';
import { judgementIn, listIn, pagesReadIn } from '../evidence.ts';
import { crawledRows } from '../listed-urls.ts';
import type { AuditRule } from '../rule.ts';

/** What hides a page from both is told as Google's. */
const ENGINES: [name: string, hides: (facts?: PageFacts) => boolean][] = [
  ['Google', hidesFromGoogle],
  [
    'Bing',
    (facts): boolean => !hidesFromGoogle(facts) && Boolean(facts?.noindex?.includes('bingbot')),
  ],
];

export const siteNoindex: AuditRule = {
  code: 'site-noindex',
  area: 'tags',
  needs: ['list'],
  rank: RANKS.site,
  title: 'Your home page, or most of your pages, tell Google not to index them',
  advice:
    'Remove noindex from the robots meta tag or the X-Robots-Tag header. In WordPress, untick “Discourage search engines” under Settings, Reading.',
  examples: {
    invalid: { site: { '/': '<meta name="robots" content="noindex">' } },
    valid: { site: {} },
  },
  *check(evidence) {
    const list = listIn(evidence);
    const { siteCheck } = evidence;
    const { lines } = judgementIn(evidence);
    const pages = crawledRows(evidence).filter((row) => {
      const { status, redirect, resource } = list.facts.get(row) ?? {};
      return (lines[row] ?? 0) >= 0 && !status && !redirect && !resource;
    });
    const homeUrl = homePageOf(siteCheck)?.url;
    const named = requestsFor(siteCheck, 'named-page').map((request) => finalPageOf(request)?.url);
    const tag = pagesReadIn(evidence).some(({ isExpired }) => isExpired)
      ? say`a ${code('noindex')} or a past ${code('unavailable_after')} date`
      : say`a ${code('noindex')} tag or header`;
    for (const [engine, hides] of ENGINES) {
      const hidden = pages.filter((row) => hides(list.facts.get(row)));
      const hasHome = hidden.some((row) => list.paths[row] === '/' || list.urlAt(row) === homeUrl);
      const isMost = hidden.length > 1 && hidden.length * 2 > pages.length;
      const isGrave = hasHome || isMost;
      const urls = hidden
        .map((row) => list.urlAt(row))
        .filter((url) => isGrave || named.includes(url));
      if (urls.length === 0) continue;
      const subject = isMost
        ? `${formatNumber(hidden.length)} of ${count(pages.length, 'checked page')}`
        : hasHome
          ? 'Your home page'
          : `${count(urls.length, 'page')} that you named`;
      const isOne = !isMost && (hasHome || urls.length === 1);
      yield {
        severity: isGrave ? 'error' : 'warning',
        certainty: 'observed',
        harm: 'noindex',
        rank: isGrave ? RANKS.site : RANKS.protectedUrls,
        title: `${subject} ${isOne ? 'tells' : 'tell'} ${engine} not to index ${isOne ? 'it' : 'them'}`,
        message: say`robots.txt allows crawling, but ${tag} keeps ${isOne ? 'it' : 'them'} out of search.`,
        urls,
      };
      if (isGrave) return;
    }
  },
};
