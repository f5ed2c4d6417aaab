import { toCsv } from '../../base/bytes/csv.ts';
import { InputError, LimitError } from '../../base/input-error.ts';
import type { Message } from '../../base/text/message.ts';
import { isAccessLog } from '../logs/line-reader.ts';
import type { SiteCheck } from '../site/stored-check.ts';
import { WHOLE_LINE, type ColumnChoice } from './choice.ts';
import { asTable } from './delimited.ts';
import { describeSkipped } from './describe.ts';
import { isHar, readHar } from './har.ts';
import { Intake, isClearUrl, type PartReport } from './intake.ts';
import { findLayout, hasUrlIn, SAMPLE_ROWS } from './layout.ts';
import { eachLineOf, readPlainList } from './lines.ts';
import { isLlmsTxt, readLlmsTxt } from './llms.ts';
import { isLogHits, readLogHits } from './log-hits.ts';
import { readAccessLog } from './log.ts';
import { bestMetric } from './metric.ts';
import { PASTED } from './query.ts';
import { consoleExportIn, describeSummaryExport, type ConsoleExport } from './search-console.ts';
import { takeSiteCheck } from './site-check.ts';
import { isSitemapUrl } from './sitemap-names.ts';
import { readTable, type Table } from './table.ts';
import { Unpacker, type Part } from './unpack.ts';
import { UrlList } from './url-list.ts';
import { isXmlList, readXml } from './xml.ts';

export interface Source {
  name: string;
  bytes: () => Promise<Uint8Array>;
  /** Every URL in it is protected. */
  isKept?: boolean;
}

export interface SourceReport {
  name: string;
  parts: PartReport[];
  /** The entries or sheets that hold no list of URLs. */
  unused: string[];
  console?: ConsoleExport;
}

export interface ReadList {
  list: UrlList;
  sources: SourceReport[];
  /** What the weights count, such as "Clicks". Null where there are none. */
  weightLabel: string | null;
  /** What each site check added to the list. */
  siteSources: SourceReport[];
  /** Why some files were not read. */
  omissions: Message[];
}

export interface ReadOptions {
  /** Called once the files are read. Their sitemaps' URLs, pages and resources join the list. */
  siteChecks?: (list: UrlList) => readonly SiteCheck[] | Promise<readonly SiteCheck[]>;
  choiceFor?: (part: string) => ColumnChoice;
  onProgress?: (source: string, urls: number) => void;
  onRead?: (source: SourceReport) => void;
  /** For a source with a log or a HAR file: its parts as texts to store, with nothing private in them. */
  onRedacted?: (source: Source, parts: { name: string; text: string }[]) => void;
  /** With this, a file that cannot be used is left out and the others are read. */
  onUnusable?: (source: Source, error: InputError) => void;
}

interface Reader {
  name: string;
  /** The part of its first rows that hold a URL. */
  share: number;
  /** How many of its first rows do, where it is a table or a plain list. */
  urls?: number;
  /** A log or a HAR file returns the function that writes its redacted copy. */
  read: ((intake: Intake) => void) | ((intake: Intake) => () => string);
}

const SAMPLE_CHARACTERS = 500_000;

function tableReader(
  name: string,
  table: Table,
  choice: ColumnChoice,
  caution: string | null = null,
): Reader {
  return {
    name,
    share: table.layout.share,
    urls: table.sample.filter((row) => hasUrlIn(row, table.layout.url)).length,
    read(intake) {
      intake.report.caution = caution;
      readTable(table, choice, intake);
    },
  };
}

function textReader(name: string, written: string, choice: ColumnChoice): Reader {
  const text = /\r(?!\n)/.test(written) ? written.replace(/\r\n?/g, '\n') : written;
  const lastBreak = text.lastIndexOf('\n', SAMPLE_CHARACTERS);
  const start = text.slice(
    0,
    text.length > SAMPLE_CHARACTERS && lastBreak > 0 ? lastBreak : SAMPLE_CHARACTERS,
  );
  if (isXmlList(start)) return { name, share: 1, read: (intake) => readXml(text, intake) };
  if (isLogHits(start)) return { name, share: 1, read: (intake) => readLogHits(text, intake) };
  if (isHar(start)) return { name, share: 1, read: (intake) => readHar(text, intake) };
  if (choice.url === undefined && isAccessLog(start))
    return { name, share: 1, read: (intake) => readAccessLog(text, intake) };
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(start)) return { name, share: 0, read: () => undefined };

  if (isLlmsTxt(name, start))
    return { name, share: 1, read: (intake) => readLlmsTxt(text, intake) };
  if (/^\s*(?:\[\s*)?\{\s*"/.test(start))
    return {
      name,
      share: 0,
      read: (intake) => eachLineOf(text, intake, () => intake.skip('other-json', '')),
    };

  // A browser shows some indexes as a table, with words around their URLs.
  const named =
    (text.length === start.length && !/^\//m.test(text) && text.match(/https?:\/\/\S+/g)) || [];
  if (named.length > 0 && named.every(isSitemapUrl))
    return {
      name,
      share: 1,
      read: ({ report }) => void Object.assign(report, { kind: 'sitemap index', sitemaps: named }),
    };
  const table = asTable(text, start);
  if (table && choice.url !== WHOLE_LINE) {
    const isUnsure =
      table.layout.headerRow === null && table.delimiter !== '\t' && choice.url === undefined;
    const caution = `It has no header, and its lines were split at “${table.delimiter}”. If that belongs to the URLs, choose the column “${WHOLE_LINE}”.`;
    return tableReader(name, table, choice, isUnsure ? caution : null);
  }
  const lines = start.split('\n', SAMPLE_ROWS).filter((line) => line.trim() !== '');
  const urls = lines.filter((line) => isClearUrl(line.trim().replace(/^"/, ''))).length;
  return {
    name,
    urls,
    share: urls / Math.max(1, lines.length - 1),
    read(intake) {
      if (table)
        intake.report.columns = { names: table.layout.names, url: -1, weight: null, facts: [] };
      readPlainList(text, intake);
    },
  };
}

function readerFor(part: Part, choice: ColumnChoice): Reader {
  const { name } = part;
  if ('text' in part) return textReader(name, part.text, choice);
  const sample = part.rows.slice(0, SAMPLE_ROWS);
  const layout = findLayout(sample);
  if (!layout) return { name, share: 0, read: () => undefined };
  return tableReader(
    name,
    { sample, layout, eachRow: (take) => part.rows.forEach((row) => take(row)) },
    choice,
  );
}

/** An export's other tables, such as its queries and filters, can hold a URL or two as well. */
function worthReading<Each extends Reader>(readers: Each[]): Each[] {
  const least = Math.min(0.6, Math.max(...readers.map(({ share }) => share)));
  return readers.filter(({ share, urls = 0 }) => share >= least || (urls >= 2 && share >= 0.2));
}

function checkHasUrls({ name, parts }: SourceReport): void {
  if (parts.some(({ added, duplicates, sitemaps }) => added + duplicates + sitemaps.length > 0))
    return;
  const skipped = parts[0]?.skipped.toSorted((a, b) => b.count - a.count)[0];
  const cause = skipped ? ` ${describeSkipped(skipped)}` : '';
  throw new InputError(`No URLs were found in ${name}.${cause}`);
}

function consoleExportAmong(
  parts: Part[],
  [only, another]: { part: Part }[],
  choiceFor: ReadOptions['choiceFor'],
): ConsoleExport | undefined {
  const found = only && !another ? consoleExportIn(parts, only.part) : undefined;
  return (
    found && {
      ...found,
      reason: found.reason ?? choiceFor?.(found.part).reason ?? null,
      isAsked: found.reason === null,
    }
  );
}

function textOf(part: Part): string {
  return 'text' in part ? part.text : toCsv(part.rows);
}

function chooseMetric(read: ReadList): void {
  const metricOf = ({ columns }: PartReport): string => columns?.names[columns.weight ?? -1] ?? '';
  const parts = read.sources.flatMap((source) => source.parts).filter(metricOf);
  const chosen = bestMetric(parts.map(metricOf));
  if (chosen === null) return;
  read.weightLabel = chosen;
  read.list.useMetric(chosen);
  for (const part of parts.filter((each) => metricOf(each).toLowerCase() !== chosen.toLowerCase()))
    part.caution ??= `The list shows “${chosen}”, and not this file’s “${metricOf(part)}”. Pages with either are protected.`;
}

export function emptyList(): ReadList {
  return { list: new UrlList(), sources: [], siteSources: [], weightLabel: null, omissions: [] };
}

/** Reads any files of URLs into one list. Throws an `InputError` where one of them cannot be used. */
export async function readSources(
  sources: Iterable<Source>,
  { siteChecks, choiceFor, onProgress, onRead, onRedacted, onUnusable }: ReadOptions = {},
): Promise<ReadList> {
  const result = emptyList();
  const unpacker = new Unpacker();

  async function read(source: Source): Promise<SourceReport> {
    const { name, bytes } = source;
    const progress = (): void => onProgress?.(name, result.list.size);
    progress();
    const parts = await unpacker.partsOf(name, await bytes());
    const readers = parts.map((part) => ({
      part,
      ...readerFor(part, choiceFor?.(part.name) ?? {}),
    }));
    const summary = readers.every(({ share }) => share === 0) && describeSummaryExport(name, parts);
    if (summary) throw new InputError(summary);
    const used = worthReading(readers);
    const exported = consoleExportAmong(parts, used, choiceFor);
    const outcomes = used.map((reader) => {
      const intake = new Intake(result.list, reader.name, Boolean(source.isKept), progress);
      if (exported?.reason && exported.reason !== 'other')
        intake.rows = result.list.console[exported.reason];
      else if (
        name.startsWith(PASTED) &&
        reader.urls &&
        reader.urls < SAMPLE_ROWS - 1 &&
        result.list.size > 0
      )
        intake.rows = result.list.pasted = new Set();
      const redacted = reader.read(intake) ?? null;
      intake.finish();
      return { part: reader.part, report: intake.report, redacted };
    });
    const report = {
      name,
      unused: readers.filter((reader) => !used.includes(reader)).map((reader) => reader.name),
      parts: outcomes.map((outcome) => outcome.report),
      console: exported,
    };
    checkHasUrls(report);
    if (outcomes.some(({ redacted }) => redacted))
      onRedacted?.(
        source,
        outcomes.map(({ part, redacted }) => ({
          name: part.name,
          text: redacted?.() ?? textOf(part),
        })),
      );
    onRead?.(report);
    return report;
  }

  for (const source of sources) {
    try {
      result.sources.push(await read(source));
    } catch (error) {
      if (!onUnusable || !(error instanceof InputError) || error instanceof LimitError) throw error;
      result.omissions.push(error.explanation);
      onUnusable(source, error);
    }
  }
  result.siteSources = ((await siteChecks?.(result.list)) ?? []).map((check) =>
    takeSiteCheck(check, result.list),
  );
  chooseMetric(result);
  result.list.finish();
  return result;
}
