import { knownPathsOf } from '../../core/advice/budget/budget.ts';
import type { Check } from '../../core/effects/checks.ts';
import { knownUrlsOf, sitemapPathsOf } from '../../core/evidence/lists/known-urls.ts';
import type { ReadList } from '../../core/evidence/lists/read.ts';

/** What the logs' worker needs of the URL list, which is in another worker. */
export type SitePaths = Record<'protected' | 'resources' | 'sitemap', string[]> & {
  canonicals: [string, boolean][];
};

export function sitePathsOf(
  read: ReadList | null,
  host: string,
  checks: readonly Check[],
): SitePaths {
  const known = knownPathsOf(knownUrlsOf(read, host, checks));
  return {
    protected: [...known.protected],
    resources: [...known.resources],
    canonicals: [...known.canonicals],
    sitemap: read ? sitemapPathsOf(read.list, host) : [],
  };
}
