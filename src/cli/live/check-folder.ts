import { MIB } from '../../core/base/limits.ts';
import { formatNumber } from '../../core/base/text/words.ts';
import { hostOfFile } from '../../core/evidence/lists/hosts.ts';
import { checkSite, MAX_PAGES, type CheckOptions } from '../../core/evidence/site/check-site.ts';
import { readPage } from '../../core/evidence/site/read-page.ts';
import { spreadOver } from '../../core/evidence/site/sample.ts';
import type { SiteCheck } from '../../core/evidence/site/site-check.ts';
import { originOf, sitemapSites } from '../../core/robots/match/site.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import { toUploadText } from '../../core/robots/syntax/text-edit.ts';
import { folderFetcher, pagesIn } from './site-folder.ts';

/** For a folder whose host nothing tells. The name is reserved, so no real URL is on it. */
const PLACEHOLDER = 'https://your-site.invalid';

/** The site that a folder is built for, by the Sitemap lines, its home page's canonical and its sitemap. */
async function likelyOrigin(folder: string, file: RobotsFile): Promise<string | null> {
  const fetcher = await folderFetcher(folder, PLACEHOLDER);
  const [home, sitemap] = await Promise.all(
    ['/', '/sitemap.xml'].map((path) =>
      fetcher({ url: PLACEHOLDER + path, maxBytes: MIB, followsRedirects: false }),
    ),
  );
  const own = [
    home && 'body' in home ? readPage(home.finalUrl, home, false).page.canonical : undefined,
    sitemap && 'body' in sitemap
      ? /<loc>\s*(https?:[^<\s]+)/.exec(new TextDecoder().decode(sitemap.body))?.[1]
      : undefined,
  ].flatMap((url) => {
    const origin = URL.parse(url ?? '')?.origin;
    return origin && origin !== PLACEHOLDER ? origin : [];
  });
  const host = hostOfFile(undefined, file, own.map(hostOf));
  const all = [...own, ...sitemapSites(file).map(({ origin }) => origin)];
  return all.find((origin) => hostOf(origin) === host) ?? null;
}

/** Checks a built site against the file that is to go with it. `site` is its host, where that was stated. */
export async function checkFolder(
  folder: string,
  site: string | undefined,
  options: Omit<CheckOptions, 'address'> & { file: RobotsFile; needsHost: boolean },
): Promise<SiteCheck> {
  const { file, pages: named = [], maxPages: most = MAX_PAGES } = options;
  const found = await pagesIn(folder);
  if (found.length === 0)
    throw new Error(`${folder} has no HTML pages. Give --site the folder of the built site.`);
  const origin = site ? originOf(site) : await likelyOrigin(folder, file);
  if (!origin && options.needsHost)
    throw new Error(`Nothing in ${folder} says which host it is for. Name that with --host.`);
  const address = origin ?? PLACEHOLDER;
  const pages = [...new Set(['/', ...named, ...spreadOver(found, most)])].slice(0, most);
  let ownText: string | null = null;
  const check = await checkSite(await folderFetcher(folder, address), {
    ...options,
    address,
    isFolder: true,
    pages,
    // No more, or links would lead to the same files again under other names.
    maxPages: pages.length,
    onRobots: ({ status, text }) => (ownText = status === 200 ? text : null),
  });
  if (!origin)
    check.omissions.push(
      'Nothing says which host the folder is for, so full URLs in its pages were not tested. Name it with --host.',
    );
  if (found.length > most)
    check.omissions.push(
      `The folder has ${formatNumber(found.length)} pages, and the limit was ${formatNumber(most)}.`,
    );
  if (ownText !== null && toUploadText(ownText) !== toUploadText(file.text))
    check.omissions.push(
      'The folder has a robots.txt that is different from your version, and that one was not checked.',
    );
  return check;
}
