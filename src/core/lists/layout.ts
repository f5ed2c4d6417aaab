import { groupBy } from '../memo.ts';
import { parseCount } from '../text/counts.ts';
import { isClearUrl } from './intake.ts';

/** What the first rows of a table say about the rest. Rows and columns count from 0. */
export interface Layout {
  /** Null where the table has none. */
  headerRow: number | null;
  names: string[];
  url: number;
  /** The part of the sampled rows, bar one for the header, that have a URL. */
  share: number;
}

export const SAMPLE_ROWS = 2000;
/** Wider rows are no export, and would make the search for a column slow. */
const MAX_COLUMNS = 1000;

const NUMBER = /^[-+<]?\s*[\d.,'\s]*\d\s*%?$/;
const OWN_PAGES = /target|destination|\bziel/i;
const OTHER_PAGES = /referr|canonical|kanonisch|source|redirect|weiterleit|umleit|\bfinal\b/i;
/** In order of preference. Other languages are left to `guessWeight`. */
const WEIGHT_NAMES = [
  /click|klick|\bclics?\b|cliques|klik/i,
  /views|aufrufe|\bvues\b|vistas|visualiza|weergaven/i,
  /\bhits\b|visits|sessions|sitzungen|traffic|requests/i,
  /impression|impresion/i,
];

/** Of the metrics of several files, clicks say most about search. */
export function bestMetric(labels: readonly string[]): string | null {
  return labels.find((label) => WEIGHT_NAMES[0]?.test(label)) ?? labels[0] ?? null;
}

export function isBlank(row: readonly string[]): boolean {
  return row.every((cell) => cell.trim() === '');
}

export function hasUrlIn(row: readonly string[], column: number): boolean {
  return isClearUrl(row[column]?.trim() ?? '');
}

function cellsOf(rows: readonly string[][], column: number): string[] {
  return rows.map((row) => row[column]?.trim() ?? '');
}

/** A site's own pages are on one host, while those that link to them are on many. */
function scoreOf(cells: string[]): number {
  const urls = cells.filter(isClearUrl);
  const byHost = groupBy(urls, (url) => /^(?:https?:\/\/)?(?:www\.)?([^/?]*)/i.exec(url)?.[1]);
  const onOneHost = Math.max(0, ...[...byHost.values()].map(({ length }) => length));
  const isConstant = urls.length > 1 && urls.every((url) => url === urls[0]);
  return (urls.length + onOneHost) * (isConstant ? 0.45 : 1);
}

function widthOf(row: readonly string[]): number {
  return row.filter((cell) => cell.trim() !== '').length;
}

/** The fullest row of words above the data. */
function findHeader(rows: readonly string[][], column: number): number | null {
  const hasUrl = (row: string[]): boolean => hasUrlIn(row, column);
  const widths = rows.filter(hasUrl).map(widthOf);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1] ?? 0;
  // A title can hold the site's address, so the data surely starts only where a row is as full as most.
  const sureData = rows.findIndex((row) => hasUrl(row) && widthOf(row) >= usual);
  let header = null as number | null;
  let fullest = Math.min(usual, 2);
  for (const [index, row] of rows.slice(0, sureData).entries()) {
    const isWords = row[column]?.trim() && !row.some((cell) => NUMBER.test(cell.trim()));
    if (hasUrl(row)) fullest = Math.max(fullest, widthOf(row) + 1, header === null ? 0 : Infinity);
    else if (isWords && widthOf(row) >= fullest) [header, fullest] = [index, widthOf(row)];
  }
  return header;
}

function columnName(header: readonly string[] | undefined, column: number): string {
  return header?.[column]?.trim() || `Column ${column + 1}`;
}

/** Finds the column of URLs by what it holds. Some names count for it or against it. */
export function findLayout(rows: readonly string[][]): Layout | null {
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...rows.map(({ length }) => length)));
  const scores = Array.from({ length: width }, (_, column) => scoreOf(cellsOf(rows, column)));
  const top = Math.max(0, ...scores);
  if (top === 0) return null;

  const headerRow = findHeader(rows, scores.indexOf(top));
  const header = headerRow === null ? undefined : rows[headerRow];
  const filled = rows.filter((row) => widthOf(row) > 0 && !row[0]?.startsWith('# '));
  const names = scores.map((_, column) => columnName(header, column));
  const adjusted = scores.map((score, column) => {
    const name = names[column] ?? '';
    return score * (OTHER_PAGES.test(name) ? 0.4 : OWN_PAGES.test(name) ? 2.5 : 1);
  });
  const url = adjusted.findIndex((score) => score >= Math.max(...adjusted) * 0.85);
  return {
    headerRow,
    names,
    url,
    share: cellsOf(filled, url).filter(isClearUrl).length / Math.max(1, filled.length - 1),
  };
}

/** Reports come sorted by their main count, which stands next to the page. */
function guessWeight(numbers: (number | null)[]): boolean {
  const isFalling = numbers.every(
    (value, index) =>
      Number.isInteger(value) && (index === 0 || (value ?? 0) <= (numbers[index - 1] ?? 0)),
  );
  return isFalling && new Set(numbers).size > 3;
}

export function findWeight(rows: readonly string[][], { names, url }: Layout): number | null {
  const data = rows.filter((row) => hasUrlIn(row, url));
  const numbersIn = (column: number): (number | null)[] =>
    cellsOf(data, column)
      .filter(Boolean)
      .map((cell) => parseCount(cell));
  const isNumeric = (column: number): boolean => {
    const numbers = numbersIn(column);
    return numbers.filter((value) => value !== null).length > numbers.length / 2;
  };
  for (const pattern of WEIGHT_NAMES) {
    const found = names.findIndex(
      (name, column) =>
        pattern.test(name) && !/%|rate|depth|\bper\b|domain/i.test(name) && isNumeric(column),
    );
    if (found >= 0) return found;
  }
  return guessWeight(numbersIn(url + 1)) ? url + 1 : null;
}
