import { code, say, type Message } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { rowsOn } from '../../evidence/lists/hosts.ts';
import { tagNamesOf } from '../../evidence/lists/robots-tag.ts';
import { isRefusal, type CheckedPage } from '../../evidence/site/site-check.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { isSameSite } from '../../robots/match/site.ts';
import { judgementsIn, MAIN_CRAWLER, siteCheckIn, type Evidence } from '../evidence.ts';
import { isIntended, MAX_EXAMPLES, type AuditRule } from '../problem.ts';
import { siteNoindex } from './site-noindex.ts';

/** The checked pages that the sitemap lists and robots.txt allows. */
function listedPages(evidence: Evidence, pages: readonly CheckedPage[]): CheckedPage[] {
  const { list, now } = judgementsIn(evidence);
  const urls = new Set(
    list.crawled
      .filter(rowsOn(list, evidence.host))
      .filter((row) => list.inSitemap[row] && (now.lines[row] ?? 0) >= 0)
      .map((row) => list.paths[row]),
  );
  return pages.filter((page) => urls.has(page.url.slice(new URL(page.url).origin.length)));
}

/** A page that has moved, or is a variant of another, is not lost. Many that lead to one URL are. */
function faultOf(page: CheckedPage, pages: readonly CheckedPage[]): Message | null {
  const { url, status, redirect, canonical } = page;
  const bare = (target?: string): string | undefined => target?.replace(/\?.*/, '');
  const isSink = (key: 'redirect' | 'canonical'): boolean => {
    const alike = pages.filter((other) => bare(other[key]) === bare(page[key]));
    const paths = new Set(alike.map((other) => bare(other.url)));
    return paths.size > 1 && alike.length * 2 > pages.length;
  };
  if (status >= 400) return isRefusal(page) ? null : `answers with status ${status}`;
  if (redirect) return isSink('redirect') ? say`redirects to ${code(redirect)}` : null;
  if (!canonical) return null;
  const isElsewhere = !isSameSite(new URL(canonical).origin, new URL(url).origin);
  return isElsewhere || isSink('canonical') ? say`has the canonical URL ${code(canonical)}` : null;
}

export const sitemapPages: AuditRule = (evidence) => {
  const { file, host, staging } = evidence;
  const check = siteCheckIn(evidence);
  if (!check || staging.includes(host) || isIntended(file, null, 'sitemap-broken')) return [];
  const pages = listedPages(evidence, check.pages);
  // A noindex all over the site is a graver problem of its own.
  const names =
    siteNoindex(evidence).length > 0 ? new Set() : tagNamesOf(resolveCrawler(MAIN_CRAWLER));
  const lost = pages.flatMap((page) => {
    const fault = page.noindex?.some((name) => names.has(name))
      ? 'says noindex'
      : faultOf(page, pages);
    return fault ? { url: page.url, text: say`${code(page.url)} ${fault}.` } : [];
  });
  const [first, ...others] = lost.slice(0, MAX_EXAMPLES);
  if (!first) return [];
  return [
    {
      code: 'sitemap-broken',
      severity: 'warning',
      rank: RANKS.protectedUrls,
      title: `Google won’t index ${count(lost.length, 'checked page')} from your sitemap`,
      message: first.text,
      details: others.map(({ text }) => text),
      advice: 'Fix the pages that should be in search, and take the others out of your sitemap.',
      lines: [],
      count: lost.length,
      examples: [first, ...others].map(({ url }) => url),
    },
  ];
};
