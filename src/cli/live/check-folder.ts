import { KIB, MAX_FILE_BYTES, MIB } from '../../core/base/limits.ts';
import { present } from '../../core/base/text/message.ts';
import { clip, formatNumber, list } from '../../core/base/text/words.ts';
import { hostOfFile } from '../../core/evidence/lists/hosts.ts';
import { checkSite, MAX_PAGES, type CheckOptions } from '../../core/evidence/site/check-site.ts';
import { readPage } from '../../core/evidence/site/read-page.ts';
import { spreadOver } from '../../core/evidence/site/sample.ts';
import { requestsFor, SITEMAP_PURPOSES } from '../../core/evidence/site/site-check.ts';
import type { SiteCheck } from '../../core/evidence/site/stored-check.ts';
import { originOf, sitemapSites } from '../../core/robots/match/site.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import { sitemapLinesOf } from '../../core/robots/readings/fields.ts';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import { toUploadText } from '../../core/robots/syntax/text-edit.ts';
import { SiteFolder } from './site-folder.ts';

/** For a folder whose host nothing tells. The name is reserved, so no real URL is on it. */
const PLACEHOLDER = 'https://your-site.invalid';
/** Of a sitemap's URLs, enough to tell where the folder is served. */
const SAMPLE_URLS = 20;

/** The first URLs of the sitemap at the top of the folder. */
async function listedAtTop(folder: SiteFolder, named: URL[]): Promise<URL[]> {
  const paths = [
    ...named.map(({ pathname }) => pathname.slice(pathname.lastIndexOf('/'))),
    '/sitemap.xml',
  ];
  const text = await folder.textAt(
    paths.find((path) => folder.has(path)) ?? '/sitemap.xml',
    64 * KIB,
  );
  return [...text.matchAll(/<loc>\s*(https?:[^<\s]+)/g)]
    .slice(0, SAMPLE_URLS)
    .flatMap(([, url = '']) => URL.parse(url) ?? []);
}

/** The site that a folder is built for, by the Sitemap lines, its home page's canonical and its sitemap. */
async function likelyOrigin(
  folder: SiteFolder,
  file: RobotsFile,
  listed: URL[],
): Promise<string | null> {
  const home = await folder.fetcher(new URL(PLACEHOLDER))({
    url: PLACEHOLDER,
    maxBytes: MIB,
    followsRedirects: false,
  });
  const canonical =
    'body' in home ? URL.parse(readPage(home, { now: 0 }).page.canonical ?? '') : null;
  const own = [canonical, listed[0]].flatMap((url) =>
    url && url.origin !== PLACEHOLDER ? url.origin : [],
  );
  const host = hostOfFile(undefined, file, own.map(hostOf));
  const all = [...own, ...sitemapSites(file).map(({ origin }) => origin)];
  return all.find((origin) => hostOf(origin) === host) ?? null;
}

/** The path that the folder is served under: the one that gives most of its sitemap's URLs a file. */
function basePathOf(folder: SiteFolder, urls: URL[]): string {
  const paths = urls.map(({ pathname }) => pathname);
  const [first = '/'] = paths;
  const bases = [...first.matchAll(/\//g)].map(({ index }) => first.slice(0, index + 1));
  const foundUnder = (base: string): number =>
    paths.filter((path) => path.startsWith(base) && folder.has(path.slice(base.length - 1))).length;
  // One URL alone would fit any base.
  return bases.find((base) => foundUnder(base) > Math.max(1, paths.length / 2)) ?? '/';
}

/** A 404 from a folder gets its real cause, and so does every other URL of the sitemaps that has no file. */
function accountForMissing(check: SiteCheck, folder: SiteFolder, home: URL): void {
  const pathOf = (url: string): string | undefined => {
    const { origin = '', pathname = '' } = URL.parse(url) ?? {};
    return hostOf(origin) === home.host && pathname.startsWith(home.pathname)
      ? pathname.slice(home.pathname.length - 1)
      : undefined;
  };
  for (const request of check.requests.filter(({ outcome }) => outcome === 'missing')) {
    Object.assign(
      request,
      folder.absenceOf(pathOf(request.pages?.at(-1)?.url ?? request.url) ?? ''),
    );
    // A host can redirect the root by its own settings.
    if (request.purpose === 'home') request.outcome = 'not-asked';
    if (request.outcome === 'not-asked') request.pages = undefined;
  }
  const asked = new Set(check.requests.map(({ url }) => url));
  const missing = requestsFor(check, ...SITEMAP_PURPOSES)
    .flatMap(({ urls = [] }) => urls)
    .filter(
      (url) => !folder.has(pathOf(url) ?? '/') && pathOf(url) !== undefined && !asked.has(url),
    );
  for (const url of [...new Set(missing)].slice(0, MAX_PAGES))
    check.requests.push({ url, purpose: 'listed-page', ...folder.absenceOf(pathOf(url) ?? '') });
}

/** Checks a built site against the file that is to go with it. `site` is its host, where that was stated. */
export async function checkFolder(
  path: string,
  site: string | undefined,
  options: Omit<CheckOptions, 'address'> & { file: RobotsFile; needsHost: boolean },
): Promise<SiteCheck> {
  const { file, maxPages = MAX_PAGES } = options;
  const folder = await SiteFolder.read(path);
  const pages = folder.pages();
  if (pages.length === 0)
    throw new Error(`${path} has no HTML pages. Give --site the folder of the built site.`);
  const named = sitemapLinesOf(file).flatMap(({ value }) => URL.parse(value) ?? []);
  const listed = await listedAtTop(folder, named);
  const origin = site ? originOf(site) : await likelyOrigin(folder, file, listed);
  if (!origin && options.needsHost)
    throw new Error(`Nothing in ${path} says which host it is for. Name that with --host.`);
  const base = listed.length > 0 ? basePathOf(folder, [...listed, ...named]) : '/';
  const home = new URL(base, origin ?? PLACEHOLDER);
  const check = await checkSite(folder.fetcher(home), {
    ...options,
    address: home.origin,
    folder: {
      home: base,
      paths: [...spreadOver(pages, maxPages)].map((page) => base + page.slice(1)),
    },
    maxPages,
  });
  accountForMissing(check, folder, home);

  const hasOwnFile = folder.has('/robots.txt');
  if (base !== '/' && hasOwnFile)
    check.requests.push({ url: `${home.href}robots.txt`, purpose: 'misplaced', outcome: 'read' });
  const isOtherFile =
    hasOwnFile &&
    toUploadText(await folder.textAt('/robots.txt', MAX_FILE_BYTES)) !== toUploadText(file.text);
  const links = folder.skipped.filter((link) => /\/$|\.html?$/i.test(link));
  check.omissions.push(
    ...present([
      !origin &&
        'Nothing says which host the folder is for, so full URLs in its pages were not tested. Name it with --host.',
      pages.length > maxPages &&
        `The folder has ${formatNumber(pages.length)} pages, and the limit was ${formatNumber(maxPages)}.`,
      links.length > 0 &&
        `Symbolic links that lead out of the folder were not followed: ${list(
          links.map((link) => clip(link, 200)),
          3,
          'more',
        )}.`,
      isOtherFile &&
        'The folder has a robots.txt that is different from your version, and that one was not checked.',
    ]),
  );
  return check;
}
