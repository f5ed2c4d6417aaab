import type { KnownUrls } from '../../effects/changes/known-urls.ts';
import type { Check } from '../../effects/checks.ts';
import { kindByExtension } from '../../effects/url-kinds.ts';
import type { NeededKind } from '../../effects/url-samples.ts';
import type { Listing } from '../../robots/crawlers/roles.ts';
import { parseAddress } from '../../robots/match/url.ts';
import { isOnHost, rowsOn } from './hosts.ts';
import type { Resource } from './page-facts.ts';
import type { ReadList } from './read.ts';
import type { UrlList } from './url-list.ts';

const KINDS_OF_RESOURCES: Record<Resource, NeededKind | undefined> = {
  stylesheet: 'css',
  script: 'javascript',
  image: 'image',
  font: 'font',
  data: undefined,
};

/**
 * The URLs of one host that a list and the checks name. With no host, every check counts. A bare
 * path is taken to be on the audited file's own host, and on no other.
 */
export function knownUrlsOf(
  read: Pick<ReadList, 'list' | 'weightLabel'> | null,
  host: string,
  checks: readonly Check[] = [],
  isOwnHost = true,
): KnownUrls {
  const checked = new Set(
    checks
      .filter(({ expect }) => expect === 'allowed')
      .map(({ url }) => parseAddress(url))
      .flatMap(({ site, path }) => (host === '' || isOnHost(site, host) ? path : [])),
  );
  const list = read?.list;
  const rows = list
    ? [...list.paths.keys()]
        .filter(rowsOn(list, host))
        .filter((row) => isOwnHost || list.sites[row] !== '')
    : [];
  const paths = rows.map((row) => list?.paths[row] ?? '');
  const weights = rows.map((row) => list?.weights[row] ?? 0);
  const unlisted = new Set(checked);
  if (checked.size > 0) for (const path of paths) unlisted.delete(path);
  for (const path of unlisted) paths.push(path);
  const isProtectedForAll = (index: number): boolean =>
    (index < rows.length && Boolean(list?.isProtected(rows[index] ?? 0))) ||
    checked.has(paths[index] ?? '');
  const listingsOf = (index: number): Listing[] => list?.listingsOf(rows[index] ?? -1) ?? [];
  let crawled: Set<number> | undefined;
  return {
    host,
    paths,
    weights,
    metric: read?.weightLabel ?? null,
    isListed: rows.length > 0,
    isProtected: (index) => isProtectedForAll(index) || listingsOf(index).length > 0,
    onlyListedIn: (index) => (isProtectedForAll(index) ? [] : listingsOf(index)),
    isRecorded: (index) => Boolean(list?.facts.get(rows[index] ?? -1)?.resource),
    hasOtherCanonical(index) {
      const row = rows[index] ?? -1;
      const { canonical } = list?.facts.get(row) ?? {};
      if (canonical) return canonical.path !== paths[index];
      return (crawled ??= new Set(list?.crawled)).has(row) ? false : undefined;
    },
    kindOf(index) {
      const resource = list?.facts.get(rows[index] ?? -1)?.resource;
      return resource ? KINDS_OF_RESOURCES[resource] : kindByExtension(paths[index] ?? '');
    },
  };
}

export function sitemapPathsOf(list: UrlList, host: string): string[] {
  const isOnHost = rowsOn(list, host);
  return list.paths.filter((_, row) => list.inSitemap[row] && isOnHost(row));
}
