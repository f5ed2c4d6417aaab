import Papa from 'papaparse';
import { parseCount } from '../../base/text/counts.ts';
import type { Part } from './unpack.ts';
// Search Console's exports under Page indexing. Their names and headers are translated, so they are told by their shape.

export const CONSOLE_REASONS = {
  indexed: 'Indexed, though blocked by robots.txt',
  blocked: 'Blocked by robots.txt',
};

export type ConsoleReason = keyof typeof CONSOLE_REASONS;

/** The export of one reason. */
export interface ConsoleExport {
  /** The name of its table of URLs. */
  part: string;
  /** Null where it does not say, or says it in words that are not known. */
  reason: ConsoleReason | 'other' | null;
  /** The reason is for the user to give. */
  isAsked?: boolean;
  /** All affected pages, of which the table has at most 1,000. */
  total?: number;
  /** As YYYY-MM-DD. */
  date?: string;
}

const INDEXED =
  /^(?:indexed|indexiert|indexée|se ha indexado|indexada|indicizzata|geïndexeerd)[ ,]/i;
const BLOCKED =
  /^(?:blocked by|durch robots\.txt\S* blockiert$|bloquée par|bloquead[ao] (?:por|pelo)|bloccata da|geblokkeerd door)/i;

const DATE = /^\d{4}-\d\d-\d\d|^\d\d?[./]\d\d?[./]\d{2,4}$/;
/** A workbook holds a date as a number of days. */
const DAY_NUMBER = /^(?:[45]\d{4}|25569)(?:\.\d+)?$/;
const LAST_CRAWLED =
  /^(?:last crawled|zuletzt gecrawlt|dernière exploration|último rastre(?:o|amento))$/i;

/** No part of such an export is longer. */
const MAX_CHARACTERS = 3_000_000;

/** Without empty rows, and without empty cells at a row's end. */
function rowsIn(part: Part): string[][] {
  if ('text' in part && part.text.length > MAX_CHARACTERS) return [];
  const all =
    'rows' in part
      ? part.rows
      : Papa.parse<string[]>(part.text.trim().replace(/\r\n?/g, '\n'), {
          skipEmptyLines: true,
          delimitersToGuess: [',', ';', '\t'],
        }).data;
  return all
    .map((row) => row.slice(0, row.findLastIndex(Boolean) + 1))
    .filter(({ length }) => length > 0);
}

/** Null unless it is a table of two columns. */
function pairsAmong(rows: string[][]): string[][] | null {
  return rows[0]?.length === 2 && rows.every(({ length }) => length <= 2) ? rows : null;
}

/** A user may have added a title or a column of notes. Other tools' exports with this name are wider. */
function hasConsoleHeader(rows: string[][]): boolean {
  return rows
    .slice(0, 5)
    .some((row) => row.length <= 3 && row.some((cell) => LAST_CRAWLED.test(cell.trim())));
}

function isDate(cell = ''): boolean {
  return DATE.test(cell) || DAY_NUMBER.test(cell);
}

function reasonIn(text: string | undefined): ConsoleExport['reason'] {
  if (text === undefined) return null;
  // The file's name is the same in every language.
  if (!/robots\.txt/i.test(text)) return 'other';
  return INDEXED.test(text) ? 'indexed' : BLOCKED.test(text) ? 'blocked' : null;
}

/** `table` is the one part that has URLs. */
export function consoleExportIn(parts: readonly Part[], table: Part): ConsoleExport | undefined {
  const own = rowsIn(table);
  const [, ...urls] = pairsAmong(own) ?? [];
  const others = parts.flatMap((part) => (part === table ? [] : [pairsAmong(rowsIn(part)) ?? []]));
  const chart = others.find(([, first]) => isDate(first?.[0]));
  const isDated = chart && urls.some(([, day]) => isDate(day));
  if (!isDated && !hasConsoleHeader(own)) return undefined;
  // Below its header come the sitemap and then the issue.
  const [, ...facts] =
    others.find((rows) => rows !== chart && rows.length > 1 && rows.length < 6) ?? [];
  const values = facts.map(([, value = '']) => value.trim());
  const [date = '', total = ''] = chart?.at(-1) ?? [];
  return {
    part: table.name,
    reason: reasonIn(values.find((value) => /robots\.txt/i.test(value)) ?? values[1]),
    total: parseCount(total) ?? undefined,
    date: /^\d{4}-\d\d-\d\d/.exec(date)?.[0],
  };
}

/** What to export instead, where these are the parts of an export that has no URLs. */
export function describeSummaryExport(name: string, parts: readonly Part[]): string | undefined {
  const names = parts.map((part) => part.name).join('\n');
  const how =
    'In Search Console, open Indexing › Pages, choose one reason, such as “Blocked by robots.txt”, and export that.';
  if (/crawl[- ]stats/i.test(names))
    return `${name} is Search Console’s summary of crawl stats, which has no URLs to test. ${how} To see what Googlebot crawls, add your server’s access logs.`;
  const hasReasons = parts.some(
    (part) => 'text' in part && /^\W*Reason\W+Source\W+Validation/.test(part.text),
  );
  return hasReasons || /-Coverage-\d|critical issues/i.test(names)
    ? `${name} is Search Console’s summary of page indexing, which has no URLs to test. ${how}`
    : undefined;
}
