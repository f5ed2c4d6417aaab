import { getOrCreate } from '../../base/memo.ts';
import { tryQuickAddress } from '../../robots/match/request-path.ts';
import { hostOf, InvalidUrlError, type Address } from '../../robots/match/url.ts';
import { pagesOf, requestsFor, siteCheckName, SITEMAP_PURPOSES } from '../site/site-check.ts';
import type { SiteCheck } from '../site/stored-check.ts';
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
  const sitemaps = requestsFor(check, ...SITEMAP_PURPOSES);
  for (const { urls = [] } of sitemaps) for (const url of urls) intake.take(url);
  report.kind = 'site check';

  const given = requestsFor(check, 'listed-page', 'named-page').map(({ url }) => url);
  const loaders = new Map<number, number[]>();
  for (const { url, status, noindex, resources = [], ...page } of pagesOf(check)) {
    // A dead link is no URL of the site, and nothing is known of a redirect that a browser hides.
    const isUnknown = status === 0 || (status >= 400 && !given.includes(url));
    const row = isUnknown ? undefined : intake.take(url);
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
  for (const { images = [] } of sitemaps) for (const url of images) intake.takeImage(url);
  intake.listing = 'llms';
  for (const { urls = [] } of requestsFor(check, 'llms'))
    for (const url of urls.filter(isOwn)) intake.take(url);
  return { name: report.name, parts: [report], unused: [] };
}
