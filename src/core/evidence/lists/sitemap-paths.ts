import { rowsOn } from './hosts.ts';
import type { UrlList } from './url-list.ts';

export function sitemapPathsOf(list: UrlList, host: string): string[] {
  const isOnHost = rowsOn(list, host);
  return list.paths.filter((_, row) => list.inSitemap[row] && isOnHost(row));
}
