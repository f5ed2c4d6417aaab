import { groupBy } from '../../base/memo.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { CheckOptions } from './check-site.ts';
import { PageReader } from './page-reader.ts';
import { RequestPolicy, spreadOver, underRules } from './sample.ts';
import { finalPageOf, PAGE_PURPOSES, requestsFor, type RequestPurpose } from './site-check.ts';
import type { SiteRequest } from './stored-check.ts';

export const DEFAULT_PAGES = 40;
/** Of the pages, kept for those under Disallow rules. */
const BLOCKED_SHARE = 0.3;
const MAX_INDEXED = 6;

/** Chooses the pages after the home page, and reads each once. */
export async function readPages(
  reader: PageReader,
  policy: RequestPolicy,
  known: { named: string[]; listed: string[]; links: string[]; files: RobotsFile[] },
  {
    folder,
    hints = [],
    indexed = [],
    earlier = null,
    maxPages = DEFAULT_PAGES,
    onProgress,
  }: CheckOptions,
): Promise<SiteRequest[]> {
  const listed = new Set(known.listed);
  const exported = new Set(indexed.flatMap((url) => reader.pathOf(url) ?? []));
  const asked = new Set([folder?.home ?? '/']);
  const pathsOf = (urls: readonly string[]): string[] =>
    urls.flatMap((url) => reader.pathOf(url) ?? []);
  let done = 1;

  /** Sets aside the first paths that may be requested, until `total` are taken in all. */
  function reserve(
    paths: Iterable<string>,
    purpose: RequestPurpose,
    total = maxPages,
  ): [string, RequestPurpose][] {
    const taken: [string, RequestPurpose][] = [];
    for (const path of paths) {
      if (asked.size >= total) break;
      const isNamed = purpose === 'named-page';
      const mayRequest =
        isNamed ||
        folder ||
        (listed.has(path) || exported.has(path) ? policy.allows(path) : policy.allowsLink(path));
      if (asked.has(path) || !mayRequest) continue;
      asked.add(path);
      taken.push([path, listed.has(path) && !isNamed ? 'listed-page' : purpose]);
    }
    return taken;
  }
  async function read([path, purpose]: [string, RequestPurpose]): Promise<[SiteRequest, string[]]> {
    const result = await reader.read(path, purpose);
    onProgress?.({ step: 'pages', done: ++done, total: asked.size });
    return result;
  }

  const hidden = requestsFor(earlier, ...PAGE_PURPOSES).filter(
    (request) => finalPageOf(request)?.noindex,
  );
  const again = groupBy(hidden, ({ purpose }) => purpose === 'named-page');
  const pathsAgain = (isNamed: boolean): string[] =>
    pathsOf(again.get(isNamed)?.map(({ url }) => url) ?? []);
  const firsts = await Promise.all(
    [
      ...reserve([...known.named, ...pathsAgain(true)], 'named-page'),
      ...reserve(
        folder?.paths ?? [...hints, ...pathsAgain(false)],
        'other-page',
        folder ? maxPages : Math.ceil(maxPages / 2),
      ),
    ].map(read),
  );
  if (folder) return firsts.map(([request]) => request);
  const links = pathsOf([...known.links, ...firsts.flatMap(([, its]) => its)]);
  const all = [
    ...known.listed,
    ...links.filter((path) => !listed.has(path) && policy.allowsLink(path)),
  ];
  const sample = [
    ...reserve(
      spreadOver([...exported], maxPages),
      'other-page',
      Math.min(maxPages, asked.size + MAX_INDEXED),
    ),
    ...reserve(spreadOver(all, maxPages), 'linked-page', Math.ceil(maxPages * (1 - BLOCKED_SHARE))),
    ...known.files.flatMap((file) => reserve(underRules(file, known.listed), 'linked-page')),
    ...reserve(spreadOver(all, maxPages), 'linked-page'),
  ];
  return [...firsts, ...(await Promise.all(sample.map(read)))].map(([request]) => request);
}
