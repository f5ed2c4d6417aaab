import { code, say, type Message } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { hidesFromGoogle } from '../../evidence/lists/robots-tag.ts';
import { isRefusal, type CheckedPage } from '../../evidence/site/site-check.ts';
import { isSameSite } from '../../robots/match/site.ts';
import { judgementIn, listIn, type Evidence } from '../evidence.ts';
import { crawledRows } from '../listed-urls.ts';
import type { AuditRule } from '../rule.ts';

/** The checked pages that the sitemap lists and robots.txt allows. */
function listedPages(evidence: Evidence, pages: readonly CheckedPage[]): CheckedPage[] {
  const list = listIn(evidence);
  const { lines } = judgementIn(evidence);
  const urls = new Set(
    crawledRows(evidence)
      .filter((row) => list.inSitemap[row] && (lines[row] ?? 0) >= 0)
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

const SITEMAP = '<urlset><url><loc>https://shop.example/a</loc></url></urlset>';

export const sitemapPages: AuditRule = {
  code: 'sitemap-broken',
  area: 'sitemaps',
  needs: ['site'],
  rank: RANKS.protectedUrls,
  onStaging: 'never',
  title: 'Google won’t index some pages from your sitemap',
  advice: 'Fix the pages that should be in search, and take the others out of your sitemap.',
  examples: {
    invalid: { site: { '/sitemap.xml': SITEMAP, '/a': 404 } },
    valid: { site: { '/sitemap.xml': SITEMAP, '/a': 200 } },
  },
  *check(evidence) {
    const pages = listedPages(evidence, evidence.siteCheck?.pages ?? []);
    for (const page of pages) {
      const isHidden = hidesFromGoogle(page);
      const fault = isHidden ? 'says noindex' : faultOf(page, pages);
      if (!fault) continue;
      yield {
        severity: 'warning',
        certainty: 'observed',
        harm: isHidden ? 'noindex' : undefined,
        area: page.status < 400 ? 'tags' : undefined,
        title: (scale) =>
          `Google won’t index ${count(scale.count, 'checked page')} from your sitemap`,
        message: say`${code(page.url)} ${fault}.`,
        urls: [page.url],
      };
    }
  },
};
