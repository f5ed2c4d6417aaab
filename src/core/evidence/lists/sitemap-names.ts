import { groupBy, memoize } from '../../base/memo.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import type { SourceReport } from './read.ts';

/** By its name, it is a sitemap to load, and not a page to test. */
export function isSitemapUrl(text: string): boolean {
  return /^https?:\/\/[^\s?#]*\/[^\s/?#]*sitemap[^\s/?#]*\.xml(?:\.gz)?(?:\?\S*)?$/i.test(text);
}

/** As a browser saves it, also unpacked or for a second time. */
function savedName(name: string): string {
  const last = name.replace(/[?#].*/, '').replace(/^.*(?:\/| › )/, '');
  return last.replace(/ \(\d+\)|(?:\.xml|\.gz)+$/g, '').toLowerCase();
}

/** The sitemaps that indexes list, and that no file of the list is. Each file stands for one of them. */
export const unreadSitemapsIn = memoize((sources: readonly SourceReport[]): Set<string> => {
  const parts = sources.flatMap((source) => source.parts);
  const fetched = new Set(sources.map(({ name }) => name));
  const saved = groupBy(
    parts.filter(({ name, kind }) => !isFullUrl(name) && kind === 'sitemap'),
    ({ name }) => savedName(name),
  );
  const listed = [...new Set(parts.flatMap(({ sitemaps }) => sitemaps))];
  return new Set(listed.filter((url) => !fetched.has(url) && !saved.get(savedName(url))?.pop()));
});
