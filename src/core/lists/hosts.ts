import type { Site } from '../formats/site.ts';
import { hostOf } from '../match/url.ts';
import { getOrCreate, memoize } from '../memo.ts';
import { UrlList } from './url-list.ts';

export interface SiteCount {
  site: string;
  count: number;
}

/** The sites that a list names: a recorded page's first, and then the most frequent. */
export const sitesOf = memoize(({ sites, pageSite }: UrlList): SiteCount[] => {
  const counts = new Map<string, number>();
  for (const site of sites) if (site !== '') counts.set(site, (counts.get(site) ?? 0) + 1);
  const rank = ({ site, count }: SiteCount): number => (site === pageSite ? Infinity : count);
  return [...counts].map(([site, count]) => ({ site, count })).sort((a, b) => rank(b) - rank(a));
});

export function hostsAmong(sites: readonly SiteCount[]): string[] {
  return [...new Set(sites.map(({ site }) => hostOf(site)))];
}

/**
 * The host whose URLs a file judges. A list with one host is taken to be meant for it. Among several,
 * a file that names no site gets the first that is not `taken` by another. Empty where there is none.
 */
export function ownHostAmong(
  hosts: readonly string[],
  site: Site | null,
  taken: readonly string[] = [],
): string {
  if (hosts.length === 1) return hosts[0] ?? '';
  return site ? hostOf(site.origin) : (hosts.find((host) => !taken.includes(host)) ?? '');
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

/** The paths that no suggested rule may block: in a sitemap, or with a weight. A host may be this file's unless it has another. */
export function wantedPaths(list: UrlList, otherHosts: readonly string[] = []): string[] {
  const isOthers = perSite((site) => otherHosts.includes(hostOf(site)));
  return list.paths.filter(
    (_, index) =>
      !isOthers(list.sites[index] ?? '') && (list.inSitemap[index] || list.weights[index]),
  );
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
