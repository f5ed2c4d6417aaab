import { getOrCreate } from '../../base/memo.ts';
import { tryQuickAddress } from '../../robots/match/request-path.ts';
import { hostOf, InvalidUrlError, type Address } from '../../robots/match/url.ts';
import { siteCheckName, type SiteCheck } from '../site/site-check.ts';
import { Intake } from './intake.ts';
import type { SourceReport } from './read.ts';
import { UrlList } from './url-list.ts';

function addressOf(url: string | undefined): Address | undefined {
  const address = url === undefined ? undefined : tryQuickAddress(url);
  return address instanceof InvalidUrlError ? undefined : address;
}

/** Takes a site's sitemap URLs and checked pages, and the files, images and llms.txt links on its own host. */
export function takeSiteCheck(check: SiteCheck, list: UrlList): SourceReport {
  const intake = new Intake(list, siteCheckName(check.origin), false, () => undefined);
  const { report } = intake;
  const isOwn = (url: string): boolean =>
    url.startsWith(`${check.origin}/`) ||
    hostOf(addressOf(url)?.site ?? '') === hostOf(check.origin);
  list.pageSite ??= check.origin;
  report.kind = 'sitemap';
  for (const url of check.sitemapUrls) intake.take(url);
  report.kind = 'site check';

  const listed = new Set(check.sitemapUrls);
  const loaders = new Map<number, number[]>();
  for (const { url, status, isChallenge, noindex, resources = [], ...page } of check.pages) {
    // A guessed path that does not exist is no URL of the site.
    const isMissing = status >= 400 && !listed.has(url);
    const row = isChallenge || isMissing ? undefined : intake.take(url);
    if (row === undefined) continue;
    list.addPage(row, {
      status: status === 200 ? undefined : status,
      noindex,
      canonical: addressOf(page.canonical),
      redirect: addressOf(page.redirect),
    });
    for (const [resourceUrl, resource] of resources) {
      const resourceRow = isOwn(resourceUrl) ? intake.take(resourceUrl) : undefined;
      if (resourceRow === undefined) continue;
      const loadedBy = getOrCreate(loaders, resourceRow, (): number[] => []);
      loadedBy.push(row);
      list.addFacts(resourceRow, { resource, loadedBy });
    }
  }
  for (const url of check.imageUrls ?? []) intake.takeImage(url);
  intake.listing = 'llms';
  for (const url of check.llmsUrls) if (isOwn(url)) intake.take(url);
  return { name: report.name, parts: [report], unused: [] };
}
