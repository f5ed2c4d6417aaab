import { InputError } from '../core/base/input-error.ts';
import { checkListSize } from '../core/base/limits.ts';
import { list as inWords } from '../core/base/text/words.ts';
import { WHOLE_LINE, type ColumnChoice } from '../core/evidence/lists/choice.ts';
import {
  describeFactColumns,
  describeMixedSites,
  describeSkipped,
  describeTally,
} from '../core/evidence/lists/describe.ts';
import { sitesOf } from '../core/evidence/lists/hosts.ts';
import type { PartReport } from '../core/evidence/lists/intake.ts';
import {
  readSources,
  type ReadList,
  type Source,
  type SourceReport,
} from '../core/evidence/lists/read.ts';
import type { SiteCheck } from '../core/evidence/site/stored-check.ts';
import { displayName, isAddress, readBytes } from './input.ts';
import { printToStderr } from './output.ts';

function account(part: PartReport, isFollowed: boolean): string[] {
  const column = part.columns?.names[part.columns.url];
  const factColumns = describeFactColumns(part);
  return [
    `${describeTally(part)}${column ? `, from the column "${column}"` : ''}`,
    ...part.skipped.map(describeSkipped),
    ...(factColumns ? [factColumns] : []),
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
  return `${name} is a sitemap index. Give its URL to have it followed, or give each sitemap with --urls: ${sitemaps}`;
}

interface Options {
  choice?: ColumnChoice;
  /** More lists, whose every URL is protected. */
  keep?: string[];
  nameOf?: (path: string) => string;
  siteCheck?: SiteCheck | null;
}

/** An index that is given by address is followed. */
async function readFollowing(
  paths: string[],
  { choice = {}, keep = [], nameOf = displayName, siteCheck }: Options,
): Promise<ReadList> {
  const all = [...paths, ...keep];
  const given: Source[] = all.map((path) => ({
    name: nameOf(path),
    bytes: () => readBytes(path, checkListSize),
    isKept: keep.includes(path),
  }));
  const options = { choiceFor: () => choice, siteChecks: siteCheck ? [siteCheck] : [] };
  if (!all.some(isAddress)) return readSources(given, options);
  return (await import('./live/sitemap-index.ts')).readWithSitemaps(given, options);
}

/** Some lists as one. What became of every row goes to standard error. */
export async function readUrlLists(paths: string[], options: Options): Promise<ReadList> {
  const column = options.choice?.url;
  const read = await readFollowing(paths, options);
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
    throw new InputError(`${parts[0]?.name} is not a table, so it has no column "${column}".`);
  }

  for (const { name, parts: own } of sources)
    own.flatMap((part) => account(part, isAddress(name))).forEach(printToStderr);
  for (const name of sources.flatMap(({ unused }) => unused))
    printToStderr(`${name}: no list of URLs`);
  const sites = sitesOf(list);
  if (sources.length > 0 && sites.length > 1) printToStderr(describeMixedSites(sites));
  return read;
}
