import type { KnownUrls } from '../core/analysis/known-urls.ts';
import { nameOf } from '../core/crawlers/catalogue.ts';
import { InputError } from '../core/formats/input-error.ts';
import type { Site } from '../core/formats/site.ts';
import { describeWithoutFile } from '../core/lists/describe.ts';
import type { ListImpact } from '../core/lists/digest.ts';
import { hostOfFile, hostsAmong, isOnHost, rowsOn, sitesOf } from '../core/lists/hosts.ts';
import { impactOf } from '../core/lists/impact.ts';
import { judgeAll, type Judgement } from '../core/lists/judge.ts';
import { knownUrlsOf } from '../core/lists/known-urls.ts';
import type { PageFacts } from '../core/lists/page-facts.ts';
import { UrlList } from '../core/lists/url-list.ts';
import type { Address } from '../core/match/url.ts';
import type { Crawler } from '../core/readings/types.ts';
import type { RobotsFile } from '../core/syntax/parse.ts';
import { printAside } from './output.ts';
import { readUrlLists } from './url-lists.ts';

/** The host whose URLs a file is to judge. Says how many of the list's are on others. */
function hostToJudge(list: UrlList, site: Site | null, file: RobotsFile): string {
  const sites = sitesOf(list);
  const host = hostOfFile(site?.line === null ? site.origin : undefined, file, hostsAmong(sites));
  const others = sites.filter((entry) => !isOnHost(entry.site, host));
  if (others.length > 0) printAside(describeWithoutFile(others));
  return host;
}
/** A URL as it was given, with what a crawl saw there. */
export interface UrlRow extends Address {
  url: string;
  facts?: PageFacts;
}

/** Each host has a file of its own, so of a HAR file only the requests to this one's are taken. */
export async function listedRows(
  paths: string[],
  column: string | undefined,
  site: Site | null,
  file: RobotsFile,
): Promise<Iterable<UrlRow>> {
  const { list } = await readUrlLists(paths, { url: column, weight: null });
  const isJudged = list.pageSite ? rowsOn(list, hostToJudge(list, site, file)) : () => true;
  if (!list.paths.some((_, index) => isJudged(index)))
    throw new InputError('No listed URL is on the host that the file is for.');
  function* rows(): Generator<UrlRow> {
    for (let index = 0; index < list.size; index++) {
      const { site: own, path } = list.addressAt(index);
      if (isJudged(index))
        yield { url: list.urlAt(index), site: own, path, facts: list.facts.get(index) };
    }
  }
  return rows();
}

/** The verdicts of a file, and of the one before it, on the listed URLs of its host. */
export function judgeOnHost(
  list: UrlList,
  site: Site | null,
  file: RobotsFile,
  before: RobotsFile,
  crawler: Crawler,
): [now: Judgement, before: Judgement] {
  const host = hostToJudge(list, site, file);
  const now = judgeAll(list, { file, host }, crawler);
  return [now, before === file ? now : judgeAll(list, { file: before, host }, crawler)];
}

/** What an edit does to the URLs of some lists. */
export async function impactOnLists(
  paths: string[],
  site: Site | null,
  file: RobotsFile,
  before: RobotsFile,
  crawler: Crawler,
): Promise<ListImpact & { known: KnownUrls }> {
  const read = await readUrlLists(paths);
  const [now, was] = judgeOnHost(read.list, site, file, before, crawler);
  const impact = impactOf(read.list, now, was);
  const known = knownUrlsOf(read, now.host);
  return { agent: nameOf(crawler), weightLabel: read.weightLabel, impact, known };
}
