import { groupBy } from '../../base/memo.ts';
import { present } from '../../base/text/message.ts';
import { clip } from '../../base/text/words.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { originOf } from '../../robots/match/site.ts';
import { hostOf, parseAddress } from '../../robots/match/url.ts';
import { sitemapLinesOf } from '../../robots/readings/fields.ts';
import { isMarkup } from '../../robots/syntax/content-kind.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { llmsLinks } from '../lists/llms.ts';
import { resultOfAnswer } from './answers.ts';
import { fetchRobotsTxt, lookForMisplaced, otherPlaceFor } from './fetch-robots.ts';
import type { Fetcher } from './fetcher.ts';
import { MAX_PAGE_BYTES, PageReader } from './page-reader.ts';
import { PoliteFetcher } from './polite-fetcher.ts';
import { readPages } from './read-pages.ts';
import { RequestPolicy } from './sample.ts';
import {
  finalPageOf,
  misplacedFileOf,
  SITE_CHECK_FORMAT,
  wasRead,
  type RequestResult,
} from './site-check.ts';
import { isWebPage, readResponse, siteThatAnswered, type SiteResponse } from './site-response.ts';
import { readSitemaps } from './sitemaps.ts';
import type { SiteCheck, SiteRequest } from './stored-check.ts';

export const MAX_PAGES = 1000;
export type Progress =
  { step: 'robots' } | { step: 'sitemaps' | 'pages'; done: number; total: number };

export interface CheckOptions {
  /** Any URL on the site. */
  address: string;
  /** The draft. Its sitemaps and rules are looked at along with the live file's. */
  file?: RobotsFile;
  /** The site's answer for its robots.txt, where the caller has just fetched it. */
  robots?: SiteResponse;
  /** For a built site, which has no server to judge and none to harm. Its home page, and the paths of all its pages. */
  folder?: { home: string; paths: readonly string[] };
  /** URLs or paths that the user named. */
  pages?: readonly string[];
  /** Paths that are worth a look, if a link to them could be followed. */
  hints?: readonly string[];
  /** URLs that Google has indexed though they are blocked. A few are read, for a noindex. */
  indexed?: readonly string[];
  /** What it found wrong is looked at again. */
  earlier?: SiteCheck | null;
  maxPages?: number;
  /** The crawlers to ask for the home page as. */
  agents?: readonly string[];
  now: number;
  onProgress?: (progress: Progress) => void;
  sleep?: (milliseconds: number) => Promise<void>;
}

async function readLlmsTxt(fetcher: PoliteFetcher, origin: string): Promise<SiteRequest> {
  const url = `${origin}/llms.txt`;
  const answer = await fetcher.fetch(
    { url, maxBytes: MAX_PAGE_BYTES, followsRedirects: false },
    'files',
  );
  const request: SiteRequest = { url, purpose: 'llms', ...resultOfAnswer(answer) };
  if ('failure' in answer || !wasRead(request)) return request;
  const text = new TextDecoder().decode(answer.body);
  if (isMarkup(text)) return { ...request, outcome: 'wrong' };
  return { ...request, urls: llmsLinks(text).flatMap((link) => URL.parse(link, url)?.href ?? []) };
}

function userAgentOf(name: string): string {
  const known: Record<string, string | undefined> = {
    Googlebot: 'Googlebot/2.1; +http://www.google.com/bot.html',
    Bingbot: 'bingbot/2.0; +http://www.bing.com/bingbot.htm',
  };
  return `Mozilla/5.0 (compatible; ${known[name] ?? `${name}/1.0`})`;
}

/** A crawler is served if it gets the page that we got. While we get none, its failure says nothing. */
function resultOfProbe(probe: SiteRequest, home: SiteRequest): RequestResult {
  const { outcome, reason } = probe;
  const [theirs, ours] = [finalPageOf(probe), finalPageOf(home)];
  if (!ours)
    return theirs
      ? { outcome, reason }
      : { outcome: 'not-asked', reason: 'Our own request was not served either.' };
  if (theirs?.noindex && !ours.noindex)
    return { outcome: 'refused', reason: 'It got a page that says noindex, and ours does not.' };
  if (theirs && theirs.url !== ours.url)
    return {
      outcome: 'refused',
      reason: `It was sent to ${clip(theirs.url, 200)}, and ours was not.`,
    };
  return { outcome, reason };
}

/** One at a time. */
async function probe(
  reader: PageReader,
  home: SiteRequest,
  agents: readonly string[],
): Promise<SiteRequest[]> {
  const requests: SiteRequest[] = [];
  for (const agent of new Set(agents.map((typed) => nameOf(resolveCrawler(typed))))) {
    const [answer] = await reader.read(reader.pathOf(home.url) ?? '/', 'probe', userAgentOf(agent));
    requests.push({ url: answer.url, purpose: 'probe', agent, ...resultOfProbe(answer, home) });
  }
  return requests;
}

function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function sitemapsIn(files: readonly RobotsFile[]): string[] {
  return files.flatMap(sitemapLinesOf).map(({ value }) => value);
}

/** Looks at a sample of a site: its robots.txt, its sitemaps and some pages. Throws where the robots.txt gets no answer. */
export async function checkSite(fetcher: Fetcher, options: CheckOptions): Promise<SiteCheck> {
  const { folder, earlier = null, now, onProgress } = options;
  const address = new URL(originOf(options.address) + parseAddress(options.address).path);
  onProgress?.({ step: 'robots' });
  const robots = folder
    ? null
    : (options.robots ?? (await fetchRobotsTxt(fetcher, `${address.origin}/robots.txt`)));
  const origin = robots ? siteThatAnswered(robots) : address.origin;
  const liveText = robots && readResponse(robots).text;
  const files = present([options.file, parse(liveText ?? '')]);

  const polite = new PoliteFetcher(fetcher, options.sleep ?? wait, now);
  const retryAfter = robots && robots.status >= 400 && robots.headers?.['retry-after'];
  if (retryAfter) polite.backOff(new URL(origin).host, retryAfter);
  const policy = new RequestPolicy(files);
  const reader = new PageReader(
    polite,
    origin,
    (path) => Boolean(folder) || policy.allows(path),
    now,
  );
  const homeVisit = reader.read(folder?.home ?? '/', 'home');

  async function lookElsewhere(root: SiteResponse): Promise<SiteRequest[]> {
    // A site that lives in a folder often has its file there.
    const home =
      liveText?.trim() === '' || isWebPage(root) ? finalPageOf((await homeVisit)[0]) : undefined;
    const places = present([
      otherPlaceFor(address),
      home && otherPlaceFor(new URL(home.url)),
      misplacedFileOf(earlier)?.url,
    ]);
    return Promise.all([...new Set(places)].map((url) => lookForMisplaced(polite, url, root)));
  }
  const search = robots ? lookElsewhere(robots) : Promise.resolve([]);
  async function readAllSitemaps(): ReturnType<typeof readSitemaps> {
    const own = sitemapsIn(files);
    const named =
      own.length > 0 ? own : sitemapsIn((await search).map(({ text = '' }) => parse(text)));
    const report = (done: number, total: number): void =>
      onProgress?.({ step: 'sitemaps', done, total });
    const inFolder = otherPlaceFor(address)?.replace(/[^/]*$/, 'sitemap.xml');
    const usual = present([`${origin}${folder?.home ?? '/'}sitemap.xml`, inFolder]);
    return readSitemaps(polite, origin, { named, usual }, report);
  }
  const [[home, links], [sitemaps, listed], llms, elsewhere] = await Promise.all([
    homeVisit,
    readAllSitemaps(),
    readLlmsTxt(polite, origin),
    search,
  ]);

  const given =
    folder || /\.txt$/i.test(address.pathname) ? [] : [address.pathname + address.search];
  const named = groupBy(
    [...given, ...(options.pages ?? [])],
    (url) => reader.pathOf(url) !== undefined,
  );
  const paths = (named.get(true) ?? []).flatMap((url) => reader.pathOf(url) ?? []);
  const pages = await readPages(reader, policy, { named: paths, listed, links, files }, options);
  const unasked = (named.get(false) ?? []).map((url): SiteRequest => ({
    url,
    purpose: 'named-page',
    outcome: 'not-asked',
    reason: `It is not on ${hostOf(origin)}.`,
  }));
  // A site in a folder of a shared host has no home page at the root.
  const start = pages.find(({ url }) => url === address.href && url.endsWith('/'));
  const hasOtherHome = home.outcome === 'missing' && start !== undefined && wasRead(start);
  if (hasOtherHome) [home.purpose, start.purpose] = ['other-page', 'home'];
  const probes = await probe(reader, hasOtherHome ? start : home, options.agents ?? []);
  return {
    format: SITE_CHECK_FORMAT,
    version: 2,
    at: now,
    origin,
    robots,
    requests: [home, ...pages, ...unasked, ...sitemaps, llms, ...elsewhere, ...probes],
    omissions: present([
      reader.sawPreviewHeader &&
        'This is a preview, to which its host adds a noindex header on purpose. Check the public site for that header.',
    ]),
  };
}
