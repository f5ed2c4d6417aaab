import { InputError } from '../../base/input-error.ts';
import { checkFileSize, MAX_FILE_BYTES, MIB } from '../../base/limits.ts';
import { clip, count } from '../../base/text/words.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { GENERAL } from '../../robots/crawlers/everyone.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { createMatcher } from '../../robots/match/matcher.ts';
import { tryQuickAddress } from '../../robots/match/request-path.ts';
import { originOf } from '../../robots/match/site.ts';
import { hostOf, InvalidUrlError, parseAddress } from '../../robots/match/url.ts';
import { knownField } from '../../robots/readings/fields.ts';
import { isMarkup, kindOfNonRobots } from '../../robots/syntax/content-kind.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { toUploadText } from '../../robots/syntax/text-edit.ts';
import { isOnHost } from '../lists/hosts.ts';
import { llmsLinks } from '../lists/llms.ts';
import { isChallenge, PoliteFetcher, type Fetcher, type NoAnswer } from './fetcher.ts';
import { readPage } from './read-page.ts';
import { spreadOver, underRules } from './sample.ts';
import { SITE_CHECK_FORMAT, type CheckedPage, type SiteCheck } from './site-check.ts';
import { readResponse, siteThatAnswered, type SiteResponse } from './site-response.ts';
import { readSitemaps } from './sitemaps.ts';

export const DEFAULT_PAGES = 40;
export const MAX_PAGES = 1000;
const MAX_PAGE_BYTES = 2 * MIB;
/** Of the pages, kept for those under Disallow rules. */
const BLOCKED_SHARE = 0.3;
const MAX_HOPS = 5;
/** The links of the first few pages are enough to sample from, and resolving them is slow. */
const PAGES_WITH_LINKS = 12;
/** All else in a response may hold a visitor's or a session's details. */
const KEPT_HEADERS = /^(?:content-type|age|.*cache(?:-status)?|server|via)$/;

export type Progress =
  { step: 'robots' } | { step: 'sitemaps' | 'pages'; done: number; total: number };

export interface CheckOptions {
  /** Any URL on the site. */
  address: string;
  /** The draft. Its sitemaps and rules are looked at along with the live file's. */
  file?: RobotsFile;
  /** The site's answer for its robots.txt, where the caller has just fetched it. */
  robots?: SiteResponse;
  /** For a built site, which has no server to judge. */
  isFolder?: boolean;
  /** URLs or paths to check before any others. */
  pages?: readonly string[];
  maxPages?: number;
  /** The crawlers to ask for the home page as. */
  agents?: readonly string[];
  now: number;
  onProgress?: (progress: Progress) => void;
  /** As soon as the file is there, so that its verdict need not wait for the rest. */
  onRobots?: (response: SiteResponse) => void;
  sleep?: (milliseconds: number) => Promise<void>;
}

/** The robots.txt could not be had, so nothing is known of the site. */
export class UnreachableSite extends InputError {
  constructor(readonly noAnswer: NoAnswer) {
    super(noAnswer.failure);
  }
}

/** Throws an `UnreachableSite`, or a `LimitError` for a file past the limit. */
export async function fetchRobotsTxt(fetcher: Fetcher, url: string): Promise<SiteResponse> {
  const answer = await fetcher({ url, maxBytes: MAX_FILE_BYTES, followsRedirects: true });
  if ('failure' in answer) throw new UnreachableSite(answer);
  const { body, isCut, headers, ...rest } = answer;
  if (isCut && answer.status < 300) checkFileSize(url, Infinity);
  return {
    ...rest,
    url,
    headers: Object.fromEntries(
      Object.entries(headers).filter(([name]) => KEPT_HEADERS.test(name)),
    ),
    text: new TextDecoder('utf-8', { ignoreBOM: true }).decode(body),
  };
}

/** Where a URL suggests that the owner has put a robots.txt, other than at the root. */
function otherPlaceFor({ origin, pathname }: URL): string | null {
  if (pathname === '/' || pathname === '/robots.txt') return null;
  if (/robots?\.txt$/i.test(pathname)) return origin + pathname;
  return /\.\w+$/.test(pathname) ? null : `${origin}${pathname.replace(/\/?$/, '/')}robots.txt`;
}

/** Whether a text that is served elsewhere is a robots.txt which the root does not serve. */
function isMisplaced(other: SiteResponse, root: SiteResponse): boolean {
  const text = readResponse(other).text ?? '';
  const isRobotsTxt = text.trim() !== '' && kindOfNonRobots(text) === null;
  return isRobotsTxt && toUploadText(text) !== toUploadText(readResponse(root).text ?? '');
}

async function findMisplaced(
  fetcher: Fetcher,
  address: URL,
  root: SiteResponse,
): Promise<string | null> {
  const url = otherPlaceFor(address);
  const other = url && (await fetchRobotsTxt(fetcher, url).catch(() => null));
  return other && isMisplaced(other, root) ? url : null;
}

async function readLlmsLinks(fetcher: PoliteFetcher, origin: string): Promise<string[]> {
  const url = `${origin}/llms.txt`;
  const answer = await fetcher.fetch(
    { url, maxBytes: MAX_PAGE_BYTES, followsRedirects: false },
    'llms',
  );
  const text =
    'status' in answer && answer.status === 200 ? new TextDecoder().decode(answer.body) : '';
  return isMarkup(text) ? [] : llmsLinks(text).flatMap((link) => URL.parse(link, url)?.href ?? []);
}

/** Fetches pages of one site, each once, up to a number. */
class PageReader {
  readonly pages: CheckedPage[] = [];
  readonly failures: string[] = [];
  private readonly asked = new Set<string>();

  constructor(
    private readonly fetcher: PoliteFetcher,
    private readonly origin: string,
    private readonly files: readonly RobotsFile[],
    private readonly onPage: (done: number, total: number) => void,
  ) {}

  /** Undefined for a URL on another host. */
  pathOf(url: string): string | undefined {
    const address = tryQuickAddress(url);
    return address instanceof InvalidUrlError || !isOnHost(address.site, hostOf(this.origin))
      ? undefined
      : address.path;
  }

  /** A blocked URL with a query may add to a cart or start a search, so it is never requested. */
  mayRequest(path: string): boolean {
    const isBlockedBy = (file: RobotsFile): boolean =>
      [resolveCrawler('Googlebot'), GENERAL].some(
        (crawler) => !createMatcher(file, crawler)(path).allowed,
      );
    return !this.asked.has(path) && !(path.includes('?') && this.files.some(isBlockedBy));
  }

  /** Returns the links of the page, or of the one on this site that it redirects to. */
  async read(path: string, hopsLeft = 0): Promise<string[]> {
    this.asked.add(path);
    const url = this.origin + path;
    const request = { url, maxBytes: MAX_PAGE_BYTES, followsRedirects: false };
    let answer = await this.fetcher.fetch(request, 'pages');
    // A browser does not tell where a redirect leads, but it can follow one.
    if ('status' in answer && answer.status === 0 && hopsLeft > 0)
      answer = await this.fetcher.fetch({ ...request, followsRedirects: true }, 'pages');
    if ('failure' in answer) this.failures.push(answer.failure);
    const read =
      'status' in answer && answer.status !== 0
        ? readPage(answer.finalUrl, answer, this.pages.length < PAGES_WITH_LINKS)
        : null;
    if (read) this.pages.push(read.page);
    this.onPage(this.pages.length + this.failures.length, this.asked.size);
    const next = hopsLeft > 0 && read?.page.redirect ? this.pathOf(read.page.redirect) : undefined;
    return next !== undefined && this.mayRequest(next)
      ? this.read(next, hopsLeft - 1)
      : (read?.links ?? []);
  }

  /** Sets aside the first paths that may be requested, until `total` are taken in all. */
  reserve(paths: Iterable<string>, total: number): string[] {
    const taken: string[] = [];
    for (const path of paths) {
      if (this.asked.size >= total) break;
      if (!this.mayRequest(path)) continue;
      this.asked.add(path);
      taken.push(path);
    }
    return taken;
  }
}

function userAgentOf(name: string): string {
  const known: Record<string, string | undefined> = {
    Googlebot: 'Googlebot/2.1; +http://www.google.com/bot.html',
    Bingbot: 'bingbot/2.0; +http://www.bing.com/bingbot.htm',
  };
  return `Mozilla/5.0 (compatible; ${known[name] ?? `${name}/1.0`})`;
}

/** One at a time and with no retry, since a 429 is the answer that is looked for. */
async function probe(
  fetcher: Fetcher,
  url: string,
  agents: readonly string[],
): Promise<Pick<SiteCheck, 'probes' | 'omissions'>> {
  const result: Pick<SiteCheck, 'probes' | 'omissions'> = { probes: [], omissions: [] };
  for (const agent of new Set(agents.map((typed) => nameOf(resolveCrawler(typed))))) {
    const answer = await fetcher({
      url,
      maxBytes: MAX_PAGE_BYTES,
      followsRedirects: false,
      userAgent: userAgentOf(agent),
    });
    if ('failure' in answer)
      result.omissions.push(`The home page could not be checked as ${agent}. ${answer.failure}`);
    else result.probes.push({ agent, status: answer.status, isChallenge: isChallenge(answer) });
  }
  return result;
}

function wait(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Looks at a sample of a site: its robots.txt, its sitemaps and some pages. Throws where the robots.txt gets no answer. */
export async function checkSite(fetcher: Fetcher, options: CheckOptions): Promise<SiteCheck> {
  const { isFolder, maxPages = DEFAULT_PAGES, onProgress, sleep = wait } = options;
  const address = new URL(originOf(options.address) + parseAddress(options.address).path);
  onProgress?.({ step: 'robots' });
  const robots = options.robots ?? (await fetchRobotsTxt(fetcher, `${address.origin}/robots.txt`));
  options.onRobots?.(robots);
  const origin = siteThatAnswered(robots);
  const liveFile = parse(readResponse(robots).text ?? '');
  const files = options.file ? [options.file, liveFile] : [liveFile];
  const misplaced = isFolder ? null : await findMisplaced(fetcher, address, robots);

  const polite = new PoliteFetcher(fetcher, sleep);
  const named = (isFolder ? files.slice(0, 1) : files).flatMap(({ lines }) =>
    lines.filter((line) => knownField(line) === 'sitemap').map(({ value }) => value),
  );
  const [[sitemaps, listedPaths], llmsUrls] = await Promise.all([
    readSitemaps(polite, origin, [...new Set(named)], (done, total) =>
      onProgress?.({ step: 'sitemaps', done, total }),
    ),
    readLlmsLinks(polite, origin),
  ]);

  const reader = new PageReader(polite, origin, files, (done, total) =>
    onProgress?.({ step: 'pages', done, total }),
  );
  const pathsOf = (urls: readonly string[]): string[] =>
    urls.flatMap((url) => reader.pathOf(url) ?? []);
  const links = await reader.read('/', MAX_HOPS);
  const home = reader.pages.at(-1);
  const given = /\.txt$/i.test(address.pathname) ? [] : [address.pathname + address.search];
  const wanted = [...given, ...pathsOf(options.pages ?? [])];
  const withheld = wanted.filter((path) => path.includes('?') && !reader.mayRequest(path));
  const firsts = reader.reserve(wanted, maxPages);
  const firstLinks = await Promise.all(firsts.map((path) => reader.read(path)));
  const known = [...listedPaths, ...pathsOf([...links, ...firstLinks.flat()])];
  const sample = [
    ...reader.reserve(spreadOver(known, maxPages), Math.ceil(maxPages * (1 - BLOCKED_SHARE))),
    ...files.flatMap((file) => reader.reserve(underRules(file, known), maxPages)),
    ...reader.reserve(spreadOver(known, maxPages), maxPages),
  ];
  await Promise.all(sample.map((path) => reader.read(path)));
  const { probes, omissions } = await probe(
    fetcher,
    home?.url ?? `${origin}/`,
    options.agents ?? [],
  );

  const [failure] = reader.failures;
  const elsewhere = (options.pages ?? []).filter((url) => reader.pathOf(url) === undefined);
  return {
    format: SITE_CHECK_FORMAT,
    version: 1,
    at: options.now,
    origin,
    robots: isFolder ? null : robots,
    misplaced,
    ...sitemaps,
    llmsUrls,
    pages: reader.pages,
    probes,
    omissions: [
      ...sitemaps.omissions,
      ...omissions,
      ...(failure
        ? [`${count(reader.failures.length, 'page')} could not be fetched. ${failure}`]
        : []),
      ...elsewhere.map(
        (url) => `${clip(url, 200)} was not checked, because it is not on ${hostOf(origin)}.`,
      ),
      ...withheld.map(
        (path) =>
          `${clip(path, 200)} was not requested, because it has a query and robots.txt blocks it.`,
      ),
    ],
  };
}
