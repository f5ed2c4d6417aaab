import { InputError } from '../../base/input-error.ts';
import { MAX_LIST_IMAGES, MAX_SITEMAP_BYTES, MIB } from '../../base/limits.ts';
import { present } from '../../base/text/message.ts';
import { clip, count, formatNumber } from '../../base/text/words.ts';
import { hostOf } from '../../robots/match/url.ts';
import { isMarkup } from '../../robots/syntax/content-kind.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { rowsOn } from '../lists/hosts.ts';
import type { PartReport } from '../lists/intake.ts';
import { readSources } from '../lists/read.ts';
import type { UrlList } from '../lists/url-list.ts';
import { isXmlList } from '../lists/xml.ts';
import { resultOfAnswer } from './answers.ts';
import type { Answer } from './fetcher.ts';
import { MAX_AT_ONCE, type PoliteFetcher } from './polite-fetcher.ts';
import { wasRead, type RequestPurpose, type RequestResult } from './site-check.ts';
import type { SiteRequest } from './stored-check.ts';

const MAX_SITEMAPS = 500;
const MAX_SITEMAP_URLS = 1_000_000;
/** The protocol's limits for one sitemap. */
const PROTOCOL = { urls: 50_000, bytes: 50 * MIB };

export function isAtCap(sitemaps: number, urls: number): boolean {
  return sitemaps >= MAX_SITEMAPS || urls >= MAX_SITEMAP_URLS;
}

export function describeCap(skipped: number): string {
  return `${count(skipped, 'sitemap')} past the cap of ${MAX_SITEMAPS} sitemaps or ${formatNumber(MAX_SITEMAP_URLS)} URLs`;
}

/** Why Google rejects a sitemap that lists something. */
function faultIn(list: UrlList, parts: PartReport[], isChild: boolean): string | undefined {
  const children = parts.flatMap(({ sitemaps }) => sitemaps);
  const entries = parts.reduce(
    (sum, { added, duplicates }) => sum + added + duplicates,
    children.length,
  );
  const row = list.sites.findIndex(
    (site, at) => !site.includes('://') && !list.notForSearch.has(at),
  );
  const relative =
    (row < 0 ? undefined : list.urlAt(row)) ??
    children.find((url) => !isFullUrl(url)) ??
    parts.flatMap(({ skipped }) => skipped).find(({ reason }) => reason === 'not-a-url')?.example;
  const xmlFault = parts.find((part) => part.xmlFault)?.xmlFault;
  const [fault] = present([
    xmlFault && `It is not valid XML: ${xmlFault}.`,
    relative && `It lists ${clip(relative, 200)}, which is not a full URL.`,
    isChild && children.length > 0 && 'It is a sitemap index inside another index.',
    entries > PROTOCOL.urls &&
      `It lists ${count(entries, 'URL')}, and the limit is ${formatNumber(PROTOCOL.urls)}.`,
    parts.some(({ characters }) => characters > PROTOCOL.bytes) &&
      'It is larger than the limit of 50 MB.',
  ]);
  return fault;
}

interface Sitemap extends RequestResult {
  list?: UrlList;
  children?: string[];
}

function resultOfNoList({ body }: Answer): RequestResult {
  const start = new TextDecoder().decode(body.subarray(0, 2000));
  if (/<(?:\w+:)?(?:urlset|sitemapindex)/.test(start))
    return {
      outcome: 'invalid',
      reason: isXmlList(start)
        ? 'It lists no URLs.'
        : 'It is not valid XML: other text comes before its first tag.',
    };
  return {
    outcome: 'wrong',
    reason: isMarkup(start) ? 'It is a web page, not a sitemap.' : 'It lists no URLs.',
  };
}

async function fetchSitemap(
  fetcher: PoliteFetcher,
  url: string,
  isChild: boolean,
): Promise<Sitemap> {
  const request = { url, maxBytes: MAX_SITEMAP_BYTES, followsRedirects: true };
  const answer = await fetcher.fetch(request, `sitemaps of ${new URL(url).host}`);
  const result = resultOfAnswer(answer);
  if ('failure' in answer || !wasRead(result)) return result;
  try {
    const { list, sources } = await readSources([
      { name: url, bytes: () => Promise.resolve(answer.body) },
    ]);
    const parts = sources.flatMap((source) => source.parts);
    const children = parts.flatMap((part) => part.sitemaps);
    if (answer.isCut)
      return {
        outcome: 'cut',
        reason:
          'It is larger than 64 MiB, and only that much of it was read. Google’s limit is 50 MB.',
        list,
        children,
      };
    const reason = faultIn(list, parts, isChild);
    return { outcome: reason ? 'invalid' : 'read', reason, list, children };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return resultOfNoList(answer);
  }
}

/** Reads the sitemaps that a file names, or else those in the usual places, and those that they list in turn. */
export async function readSitemaps(
  fetcher: PoliteFetcher,
  origin: string,
  { named, usual }: Record<'named' | 'usual', readonly string[]>,
  onProgress: (done: number, total: number) => void,
): Promise<[requests: SiteRequest[], ownPaths: string[]]> {
  const requests: SiteRequest[] = [];
  const ownPaths: string[][] = [];
  const seen = new Set<string>();
  const totals = { done: 0, urls: 0, images: 0 };
  const skipped: SiteRequest[] = [];

  function take(list: UrlList, place: number): Pick<SiteRequest, 'urls' | 'images'> {
    const isOwn = rowsOn(list, hostOf(origin));
    const [urls, images, paths]: [string[], string[], string[]] = [[], [], []];
    for (const [row, path] of list.paths.entries()) {
      if (!list.sites[row]?.includes('://')) continue;
      // One past the limit, so that the list says that some were left out.
      if (list.listings.images.has(row) && isOwn(row) && totals.images++ <= MAX_LIST_IMAGES)
        images.push(list.urlAt(row));
      if (list.notForSearch.has(row)) continue;
      urls.push(list.urlAt(row));
      if (isOwn(row)) paths.push(path);
    }
    totals.urls += urls.length;
    ownPaths[place] = paths;
    return { urls, images };
  }

  async function read(url: string, purpose: RequestPurpose, root?: string): Promise<void> {
    if (seen.has(url)) return;
    const request: SiteRequest = { url, purpose, root, outcome: 'not-asked' };
    if (isAtCap(seen.size, totals.urls)) return void skipped.push(request);
    seen.add(url);
    // Its place is taken first, so that the sample does not depend on which answer is quickest.
    const place = requests.push(request) - 1;
    const { list, children = [], ...result } = await fetchSitemap(fetcher, url, root !== undefined);
    Object.assign(request, result, list && take(list, place));
    onProgress(++totals.done, seen.size);
    await readAll(children, 'child-sitemap', root ?? url);
  }

  /** A few at a time, so that the cap on URLs is seen before all are asked for. */
  async function readAll(
    urls: readonly string[],
    purpose: RequestPurpose,
    root?: string,
  ): Promise<void> {
    // One that is no full URL is a problem of the file or the index that names it.
    const queue = urls.filter(isFullUrl).values();
    const work = async (): Promise<void> => {
      for (const url of queue) await read(url, purpose, root);
    };
    await Promise.all(Array.from({ length: MAX_AT_ONCE }, work));
  }

  await (named.length > 0 ? readAll(named, 'sitemap') : readAll(usual, 'usual-sitemap'));
  if (skipped[0])
    requests.push({ ...skipped[0], reason: `The check left out ${describeCap(skipped.length)}.` });
  return [requests, ownPaths.flat()];
}
