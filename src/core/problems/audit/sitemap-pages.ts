import { code, say, type Message } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { hidesFromGoogle } from '../../evidence/lists/robots-tag.ts';
import { homePageOf, PAGE_PURPOSES, requestsFor } from '../../evidence/site/site-check.ts';
import type { SiteRequest } from '../../evidence/site/stored-check.ts';
import { isSameSite } from '../../robots/match/site.ts';
import { judgementIn, listIn, type Evidence } from '../evidence.ts';
import { crawledRows } from '../listed-urls.ts';
import type { AuditRule, Scale } from '../rule.ts';
import { describeRequest, shortfallsWith } from '../site-outcomes.ts';

/** The requests that were answered for URLs that the sitemap lists and robots.txt allows. */
function listedRequests(evidence: Evidence): SiteRequest[] {
  const list = listIn(evidence);
  const { lines } = judgementIn(evidence);
  const allowed = new Map(
    crawledRows(evidence).map((row) => [
      list.paths[row],
      { row, isAllowed: (lines[row] ?? 0) >= 0 },
    ]),
  );
  return requestsFor(evidence.siteCheck, ...PAGE_PURPOSES).filter(
    ({ url, purpose, outcome, pages }) => {
      const { row = -1, isAllowed = true } =
        allowed.get(url.replace(/^https?:\/\/[^/]+/, '')) ?? {};
      return (
        pages?.length &&
        outcome !== 'missing' &&
        outcome !== 'failed' &&
        isAllowed &&
        (purpose === 'listed-page' || list.inSitemap[row])
      );
    },
  );
}

function bare(url: string): string {
  return url.replace(/\?.*/, '').replace(/\/(?:index\.\w+)?$/, '');
}

/** Where a URL sends Google in its place, by its redirects or its canonical. */
function targetOf({ url, pages = [] }: SiteRequest): { url: string; verb: string } | null {
  const { url: last = url, redirect, canonical } = pages.at(-1) ?? {};
  const target = redirect ?? canonical ?? last;
  return bare(target) === bare(url)
    ? null
    : { url: target, verb: !redirect && canonical ? 'has the canonical URL' : 'redirects to' };
}

/** A page that has moved, or is a variant of another, is not lost. Several that lead to the home page are, and most that lead to any one URL. */
function faultOf(request: SiteRequest, all: readonly SiteRequest[], home: string): Message | null {
  const page = request.pages?.at(-1);
  if (hidesFromGoogle(page) || page?.noindex?.includes('bingbot'))
    return page?.isExpired
      ? 'has an unavailable_after date that has passed'
      : `says noindex${hidesFromGoogle(page) ? '' : ' to Bingbot'}`;
  const target = targetOf(request);
  if (!target) return null;
  const alike = new Set(
    all
      .filter((other) => bare(targetOf(other)?.url ?? '') === bare(target.url))
      .map(({ url }) => bare(url)),
  );
  const isSink = alike.size > 1 && (bare(target.url) === bare(home) || alike.size * 2 > all.length);
  const isElsewhere =
    Boolean(page?.canonical) && !isSameSite(new URL(target.url).origin, new URL(home).origin);
  return isSink || isElsewhere ? say`${target.verb} ${code(target.url)}` : null;
}

const SITEMAP = '<urlset><url><loc>https://shop.example/a</loc></url></urlset>';

export const sitemapPages: AuditRule = {
  code: 'sitemap-broken',
  area: 'sitemaps',
  needs: ['site'],
  rank: RANKS.protectedUrls,
  onStaging: 'never',
  title: 'Search engines won’t index some pages from your sitemap',
  advice: 'Fix the pages that should be in search, and take the others out of your sitemap.',
  examples: {
    invalid: { site: { '/sitemap.xml': SITEMAP, '/a': 404 } },
    valid: { site: { '/sitemap.xml': SITEMAP, '/a': 200 } },
  },
  *check(evidence) {
    const { siteCheck } = evidence;
    const fault = {
      severity: 'warning',
      certainty: 'observed',
      title: (scale: Scale) =>
        `Search engines won’t index ${count(scale.count, 'checked page')} from your sitemap`,
    } as const;
    for (const page of shortfallsWith(evidence, 'sitemap-broken', PAGE_PURPOSES))
      yield { ...fault, harm: 'broken-pages', message: describeRequest(page), urls: [page.url] };
    const listed = listedRequests(evidence);
    const home = homePageOf(siteCheck)?.url ?? `${siteCheck?.origin}/`;
    for (const request of listed) {
      const { url, pages = [] } = request;
      const words = faultOf(request, listed, home);
      const harm = pages.at(-1)?.noindex ? 'noindex' : undefined;
      if (words)
        yield { ...fault, harm, area: 'tags', message: say`${code(url)} ${words}.`, urls: [url] };
      else if (pages[0]?.redirect)
        yield {
          severity: 'info',
          certainty: 'observed',
          rank: RANKS.other,
          title: (scale) =>
            `${count(scale.count, 'checked URL in your sitemap redirects', 'checked URLs in your sitemap redirect')}`,
          message: say`${code(url)} redirects to ${code(pages[0].redirect)}.`,
          advice: 'List the URLs that they redirect to, since those are what Google indexes.',
          urls: [url],
        };
    }
  },
};
