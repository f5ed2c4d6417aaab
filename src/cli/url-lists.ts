import { InputError } from '../core/formats/input-error.ts';
import type { Site } from '../core/formats/site.ts';
import { WHOLE_LINE, type ColumnChoice } from '../core/lists/choice.ts';
import {
  describeFactColumns,
  describeMixedSites,
  describeSkipped,
  describeTally,
  describeWithoutFile,
} from '../core/lists/describe.ts';
import { digestOf, type ListDigest } from '../core/lists/digest.ts';
import { hostsAmong, isOnHost, ownHostAmong, rowsOn, sitesOf } from '../core/lists/hosts.ts';
import type { PartReport } from '../core/lists/intake.ts';
import { judgeAll } from '../core/lists/judge.ts';
import { checkListSize } from '../core/lists/limits.ts';
import type { PageFacts } from '../core/lists/page-facts.ts';
import { readSources, type ReadList, type SourceReport } from '../core/lists/read.ts';
import { UrlList } from '../core/lists/url-list.ts';
import type { Address } from '../core/match/url.ts';
import type { Crawler } from '../core/readings/types.ts';
import type { RobotsFile } from '../core/syntax/parse.ts';
import { list as inWords } from '../core/text/words.ts';
import { displayName, isAddress, readBytes } from './input.ts';
import { printAside } from './output.ts';

function account(part: PartReport, isFollowed: boolean): string[] {
  const column = part.columns?.names[part.columns.url];
  return [
    `${describeTally(part)}${column ? `, from the column "${column}"` : ''}`,
    ...part.skipped.map(describeSkipped),
    ...(part.columns?.facts.length ? [describeFactColumns(part.columns)] : []),
    ...(isFollowed ? [] : part.sitemaps.map((url) => `not read: ${url}`)),
    ...(part.caution ? [part.caution] : []),
  ].map((line) => `${part.name}: ${line}`);
}

function whyEmpty({ name, parts }: SourceReport): string {
  if (isAddress(name)) return `${name} is a sitemap index, and none of its sitemaps could be read.`;
  const sitemaps = inWords(
    parts.flatMap((part) => part.sitemaps),
    3,
    'more',
  );
  return `${name} is a sitemap index. Give its address to have it followed, or give each sitemap with --urls: ${sitemaps}`;
}

/** An index that is given by address is followed. */
async function readFollowing(paths: string[], choice: ColumnChoice): Promise<ReadList> {
  const given = paths.map((path) => ({
    name: displayName(path),
    bytes: () => readBytes(path, checkListSize),
  }));
  const choiceFor = (): ColumnChoice => choice;
  if (!paths.some(isAddress)) return readSources(given, { choiceFor });
  return (await import('./live/sitemaps.ts')).readWithSitemaps(given, choiceFor);
}

/** Some lists as one. What became of every row goes to standard error. */
export async function readUrlLists(paths: string[], choice: ColumnChoice = {}): Promise<ReadList> {
  const { url: column } = choice;
  const read = await readFollowing(paths, choice);
  const { list, sources } = read;
  const parts = sources.flatMap((source) => source.parts);
  if (sources[0] && list.size === 0) throw new InputError(whyEmpty(sources[0]));
  // A one-column table is read as a plain list, whose first skipped row is its header.
  const isHeader = (part: PartReport): boolean =>
    part.skipped.some(({ example }) => example.toLowerCase() === column?.toLowerCase());
  if (
    column !== undefined &&
    ![WHOLE_LINE, '1'].includes(column) &&
    !parts.some((part) => part.columns ?? isHeader(part))
  ) {
    throw new InputError(`${parts[0]?.name} is no table, so it has no column "${column}".`);
  }

  for (const { name, parts: own } of sources)
    own.flatMap((part) => account(part, isAddress(name))).forEach(printAside);
  for (const name of sources.flatMap(({ unused }) => unused))
    printAside(`${name}: no list of URLs`);
  const sites = sitesOf(list);
  if (sites.length > 1) printAside(describeMixedSites(sites));
  return read;
}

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
