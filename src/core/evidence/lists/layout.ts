import { groupBy } from '../../base/memo.ts';
import { isClearUrl } from './intake.ts';
import { comparedSites, isRivalColumn, LINKED_PAGE } from './owners.ts';
import { EARLIER_PERIOD, latestOf } from './periods.ts';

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
/** Stems that many languages share. */
export const CANONICAL = /[ck]an[oóô]ni|канонич|正規|カノニカル|规范/i;
export const REDIRECT =
  /redire[ck]|reindirizz|(?:weiter|um)leit|omleid|przekier|перенаправ|リダイレクト|重定向/i;
const OTHER_PAGES = [CANONICAL, REDIRECT, /referr|source|\bfinal\b|image[ _]link/i];
/** A column's name can start with a site, as in `example.com/: Traffic`. */
const SITE_LABEL = /^\S+(?::\s+\p{L}|\s\(\p{L}+\)$)/u;

export function isBlank(row: readonly string[]): boolean {
  return row.every((cell) => cell.trim() === '');
}

function isUrl(cell: string): boolean {
  return isClearUrl(cell) && !SITE_LABEL.test(cell);
}

export function hasUrlIn(row: readonly string[], column: number): boolean {
  return isUrl(row[column]?.trim() ?? '');
}

export function cellsOf(rows: readonly string[][], column: number): string[] {
  return rows.map((row) => row[column]?.trim() ?? '');
}

/** A site's own pages are on one host, while those that link to them are on many. */
function scoreOf(cells: string[]): number {
  const urls = cells.filter(isUrl);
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

function factorFor(name: string): number {
  if (OTHER_PAGES.some((pattern) => pattern.test(name))) return 0.4;
  return LINKED_PAGE.test(name) ? 2.5 : 1;
}

/** A rival's URLs, or last period's, are taken only where there are no others, however few. */
function findUrlColumn(rows: readonly string[][], names: string[], scores: number[]): number {
  const sites = comparedSites(rows, names);
  const all = names
    .map((name, column) => ({ name, column, score: (scores[column] ?? 0) * factorFor(name) }))
    .filter(({ score }) => score > 0);
  const own = all.filter(
    ({ name, column }) => !isRivalColumn(sites, names, column) && !EARLIER_PERIOD.test(name),
  );
  const candidates = own.length > 0 ? own : all;
  const top = Math.max(...candidates.map(({ score }) => score));
  const best = candidates.find(({ score }) => score >= top * 0.85);
  const undated = (name = ''): string => name.replace(/\d/g, '');
  const periods = candidates.filter(({ name }) => undated(name) === undated(best?.name));
  const isDated = periods.some(({ name }) => /20\d\d|\d[/.]\d/.test(name));
  return (isDated ? periods[latestOf(periods.map(({ name }) => name))] : best)?.column ?? 0;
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
  const url = findUrlColumn(rows, names, scores);
  return {
    headerRow,
    names,
    url,
    share: cellsOf(filled, url).filter(isUrl).length / Math.max(1, filled.length - 1),
  };
}
