import { addTo, getOrCreate, groupBy, memoize } from '../../base/memo.ts';
import {
  isDeliveryHost,
  isSameSite,
  looksLikePreview,
  sitemapSites,
} from '../../robots/match/site.ts';
import { hostOf } from '../../robots/match/url.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { UrlList } from './url-list.ts';

export interface SiteCount {
  site: string;
  count: number;
}

/** The sites that a list names: a recorded page's first, and then those with the most pages. */
export const sitesOf = memoize(({ sites, pageSite, listings }: UrlList): SiteCount[] => {
  const counts = new Map<string, number>();
  for (const site of sites) if (site !== '') addTo(counts, site, 1);
  const images = groupBy([...listings.images], (index) => sites[index]);
  const rank = ({ site, count }: SiteCount): number =>
    site === pageSite ? Infinity : count - (images.get(site)?.length ?? 0);
  return [...counts].map(([site, count]) => ({ site, count })).sort((a, b) => rank(b) - rank(a));
});

export function hostsAmong(sites: readonly SiteCount[]): string[] {
  return [...new Set(sites.map(({ site }) => hostOf(site)))];
}

/**
 * The one answer to which host a file is for. `site` is what the user has said, and `hosts` are those of
 * a list or a log, the main one first. `taken` have files of their own. Empty where nothing tells.
 */
export function hostOfFile(
  site: string | undefined,
  file: RobotsFile,
  hosts: readonly string[],
  taken: readonly string[] = [],
): string {
  if (site) return hostOf(site);
  const free = hosts.filter((host) => !taken.includes(host));
  const named = sitemapSites(file)
    .map(({ origin }) => hostOf(origin))
    .filter((host) => !isDeliveryHost(host) && !taken.includes(host));
  // A Sitemap line that was left over from a preview or an example says nothing of the site.
  const current = named.filter((host) => !looksLikePreview(host));
  const listed =
    current.find((host) => free.includes(host)) ??
    free.find((host) => current.some((other) => isSameSite(host, other)));
  const telling = current.find((host) => !isSameSite(host, 'example.com'));
  return listed ?? telling ?? free[0] ?? named[0] ?? '';
}

/** A URL that was only a path is on every host. */
export function isOnHost(site: string, host: string): boolean {
  return site === '' || hostOf(site) === host;
}

/** Tells by its index whether a URL of a list is on a host. */
export function rowsOn({ sites }: UrlList, host: string): (index: number) => boolean {
  const isOn = perSite((site) => isOnHost(site, host));
  return (index) => isOn(sites[index] ?? '');
}

/** A million rows share a few sites, mostly in long runs. */
export function perSite<Value>(valueOf: (site: string) => Value): (site: string) => Value {
  const known = new Map<string, Value>();
  let last: { site: string; value: Value } | undefined;
  return (site) => {
    if (last?.site !== site) last = { site, value: getOrCreate(known, site, () => valueOf(site)) };
    return last.value;
  };
}
