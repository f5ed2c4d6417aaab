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
  type ReadOptions,
  type Source,
  type SourceReport,
} from '../core/evidence/lists/read.ts';
import { unreadSitemapsIn } from '../core/evidence/lists/sitemap-names.ts';
import { displayName, isAddress, readBytes } from './input.ts';
import { printToStderr } from './output.ts';

function account(part: PartReport, unread: ReadonlySet<string>): string[] {
  const column = part.columns?.names[part.columns.url];
  const factColumns = describeFactColumns(part);
  return [
    `${describeTally(part)}${column ? `, from the column "${column}"` : ''}`,
    ...part.skipped.map(describeSkipped),
    ...(factColumns ? [factColumns] : []),
    ...part.sitemaps.filter((url) => unread.has(url)).map((url) => `not read: ${url}`),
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
  siteChecks?: ReadOptions['siteChecks'];
}

/** An index that is given by address is followed. */
async function readFollowing(
  paths: string[],
  { choice = {}, keep = [], nameOf = displayName, siteChecks }: Options,
): Promise<ReadList> {
  const all = [...paths, ...keep];
  const given: Source[] = all.map((path) => ({
    name: nameOf(path),
    bytes: () => readBytes(path, checkListSize),
    isKept: keep.includes(path),
  }));
  const options = { choiceFor: () => choice, siteChecks };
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

  const unread = unreadSitemapsIn(sources);
  for (const { name, parts: own, unused, console } of sources) {
    own
      .flatMap((part) => account(part, isAddress(name) ? new Set() : unread))
      .forEach(printToStderr);
    if (!console) for (const each of unused) printToStderr(`${each}: no list of URLs`);
    else if (console.reason === null)
      printToStderr(
        `${name}: To say why Search Console lists these URLs, give audit or report --reason blocked or --reason indexed.`,
      );
  }
  const sites = sitesOf(list);
  if (sources.length > 0 && sites.length > 1) printToStderr(describeMixedSites(sites));
  return read;
}
