import { InputError } from '../core/formats/input-error.ts';
import type { Site } from '../core/formats/site.ts';
import { describeWithoutFile } from '../core/lists/describe.ts';
import { digestOf, type ListDigest } from '../core/lists/digest.ts';
import { hostsAmong, isOnHost, ownHostAmong, rowsOn, sitesOf } from '../core/lists/hosts.ts';
import { judgeAll } from '../core/lists/judge.ts';
import type { PageFacts } from '../core/lists/page-facts.ts';
import type { ReadList } from '../core/lists/read.ts';
import { UrlList } from '../core/lists/url-list.ts';
import type { Address } from '../core/match/url.ts';
import type { Crawler } from '../core/readings/types.ts';
import type { RobotsFile } from '../core/syntax/parse.ts';
import { printAside } from './output.ts';
import { readUrlLists } from './url-lists.ts';

/** The host whose URLs a file is to judge. Says how many of the list's are on others. */
function hostToJudge(list: UrlList, site: Site | null): string {
  const sites = sitesOf(list);
  const host = ownHostAmong(hostsAmong(sites), site);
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
): Promise<Iterable<UrlRow>> {
  const { list } = await readUrlLists(paths, { url: column, weight: null });
  const isJudged = list.pageSite ? rowsOn(list, hostToJudge(list, site)) : () => true;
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

/** What a file, and the change from `before`, does to the listed URLs on its host. */
export function digestFor(
  read: ReadList,
  site: Site | null,
  file: RobotsFile,
  before: RobotsFile,
  crawler: Crawler,
): ListDigest {
  const host = hostToJudge(read.list, site);
  const now = judgeAll(read.list, { file, host }, crawler);
  return digestOf(
    read,
    now,
    before === file ? now : judgeAll(read.list, { file: before, host }, crawler),
  );
}
