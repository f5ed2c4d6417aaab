import { InputError } from '../../base/input-error.ts';
import { MAX_LIST_IMAGES, MIB } from '../../base/limits.ts';
import { clip, count, formatNumber } from '../../base/text/words.ts';
import { hostOf } from '../../robots/match/url.ts';
import { isMarkup } from '../../robots/syntax/content-kind.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { rowsOn } from '../lists/hosts.ts';
import { readSources } from '../lists/read.ts';
import type { UrlList } from '../lists/url-list.ts';
import { isChallenge, MAX_AT_ONCE, type PoliteFetcher } from './fetcher.ts';
import type { SiteCheck } from './site-check.ts';

const MAX_SITEMAPS = 500;
const MAX_SITEMAP_URLS = 1_000_000;
/** The protocol allows 50 MB. */
const MAX_SITEMAP_BYTES = 64 * MIB;

export function isAtCap(sitemaps: number, urls: number): boolean {
  return sitemaps >= MAX_SITEMAPS || urls >= MAX_SITEMAP_URLS;
}

export function describeCap(skipped: number): string {
  return `${count(skipped, 'sitemap')} past the cap of ${MAX_SITEMAPS} sitemaps or ${formatNumber(MAX_SITEMAP_URLS)} URLs`;
}

interface Sitemap {
  list: UrlList;
  children: string[];
  caution: string | null;
}

/** `isOurs`: it could not be fetched from here, which says nothing about the sitemap. */
type Failure = { cause: string; isOurs: boolean };

async function fetchSitemap(fetcher: PoliteFetcher, url: string): Promise<Sitemap | Failure> {
  if (!isFullUrl(url)) return { cause: 'It is not a full URL.', isOurs: true };
  const request = { url, maxBytes: MAX_SITEMAP_BYTES, followsRedirects: true };
  const answer = await fetcher.fetch(request, `sitemaps of ${new URL(url).host}`);
  if ('failure' in answer) return { cause: answer.failure, isOurs: answer.cause === 'ours' };
  if (isChallenge(answer)) return { cause: 'A firewall refused the request.', isOurs: true };
  if (answer.status < 200 || answer.status >= 300)
    return { cause: `It answered with status ${answer.status}.`, isOurs: answer.status === 429 };
  try {
    const { list, sources } = await readSources([
      { name: url, bytes: () => Promise.resolve(answer.body) },
    ]);
    const parts = sources.flatMap((source) => source.parts);
    return {
      list,
      children: parts.flatMap((part) => part.sitemaps),
      caution: answer.isCut
        ? 'It is larger than 64 MiB.'
        : (parts.find((part) => part.caution)?.caution ?? null),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const isPage =
      isMarkup(new TextDecoder().decode(answer.body.subarray(0, 2000))) &&
      /html/.test(answer.headers['content-type'] ?? '');
    return {
      cause: isPage ? 'It is a web page, not a sitemap.' : 'It lists no URLs.',
      isOurs: false,
    };
  }
}

type Found = Required<
  Pick<SiteCheck, 'sitemaps' | 'brokenSitemaps' | 'sitemapUrls' | 'imageUrls' | 'omissions'>
>;

/** Reads the sitemaps that a file names, or else the usual one, and those that they list in turn. */
export async function readSitemaps(
  fetcher: PoliteFetcher,
  origin: string,
  named: readonly string[],
  onProgress: (done: number, total: number) => void,
): Promise<[found: Found, ownPaths: string[]]> {
  const found: Found = {
    sitemaps: [],
    brokenSitemaps: [],
    sitemapUrls: [],
    imageUrls: [],
    omissions: [],
  };
  const ownPaths: string[] = [];
  const seen = new Set<string>();
  let done = 0;
  let skipped = 0;

  function take(list: UrlList): void {
    const isOwn = rowsOn(list, hostOf(origin));
    for (const [row, path] of list.paths.entries()) {
      if (!list.sites[row]?.includes('://')) continue;
      // One past the limit, so that the list says that some were left out.
      if (list.listings.images.has(row) && isOwn(row) && found.imageUrls.length <= MAX_LIST_IMAGES)
        found.imageUrls.push(list.urlAt(row));
      if (list.notForSearch.has(row)) continue;
      found.sitemapUrls.push(list.urlAt(row));
      if (isOwn(row)) ownPaths.push(path);
    }
  }

  async function read(url: string, role: 'named' | 'guessed' | 'listed'): Promise<void> {
    if (seen.has(url)) return;
    if (isAtCap(seen.size, found.sitemapUrls.length)) return void skipped++;
    seen.add(url);
    const sitemap = await fetchSitemap(fetcher, url);
    onProgress(++done, seen.size);
    if ('cause' in sitemap) {
      const { cause, isOurs } = sitemap;
      if (role === 'named' && !isOurs) found.brokenSitemaps.push({ url, cause });
      if (role !== 'guessed')
        found.omissions.push(`The sitemap ${clip(url, 200)} was not read. ${cause}`);
      return;
    }
    if (role !== 'listed') found.sitemaps.push(url);
    if (sitemap.caution) found.omissions.push(`${clip(url, 200)}: ${sitemap.caution}`);
    take(sitemap.list);
    await readAll(sitemap.children, 'listed');
  }

  /** A few at a time, so that the cap on URLs is seen before all are asked for. */
  async function readAll(urls: readonly string[], role: 'named' | 'listed'): Promise<void> {
    const queue = urls.values();
    const work = async (): Promise<void> => {
      for (const url of queue) await read(url, role);
    };
    await Promise.all(Array.from({ length: MAX_AT_ONCE }, work));
  }

  await (named.length > 0 ? readAll(named, 'named') : read(`${origin}/sitemap.xml`, 'guessed'));
  if (skipped > 0) found.omissions.push(`The check left out ${describeCap(skipped)}.`);
  return [found, ownPaths];
}
