import { InputError } from '../../base/input-error.ts';
import { decimalMarkOf, parseCount } from '../../base/text/counts.ts';
import { clip, list } from '../../base/text/words.ts';
import { columnsFor, withQuery } from '../logs/layouts/field-names.ts';
import type { ColumnChoice } from './choice.ts';
import { findFactColumns } from './fact-columns.ts';
import { isClearUrl, type Intake } from './intake.ts';
import { cellsOf, hasUrlIn, isBlank, type Layout } from './layout.ts';
import { findMetric } from './metric.ts';
import { comparedSites, isRivalColumn } from './owners.ts';
import { factReader } from './page-facts.ts';
import { currentRows } from './periods.ts';
import { IMAGE_LINK } from './xml.ts';

/** A table from any source. */
export interface Table {
  sample: string[][];
  layout: Layout;
  /** Calls back with every row, from the first. */
  eachRow: (take: (row: string[]) => void) => void;
}

function columnFor(wanted: string, names: string[], part: string): number {
  const named = names.findIndex((name) => name.toLowerCase() === wanted.trim().toLowerCase());
  const column =
    /^\d+$/.test(wanted) && Number(wanted) <= names.length ? Number(wanted) - 1 : named;
  if (column >= 0) return column;
  throw new InputError(
    `${part} has no column "${wanted}". It has ${list(
      names.map((name) => `"${name}"`),
      20,
    )}.`,
  );
}

/** The columns that Merchant Center requires of a feed. */
function isProductFeed(names: readonly string[]): boolean {
  return [/^(?:g:)?id$/i, /^(?:g:)?link$/i, /^(?:g:)?price$/i].every((required) =>
    names.some((name) => required.test(name)),
  );
}

/** In Search Console's exports, "Query" is what people searched for. */
function findQueryColumn(sample: readonly string[][], { names, url }: Layout): number {
  const rows = sample.filter((row) => hasUrlIn(row, url));
  const found = columnsFor('query', names).find((column) => {
    const values = cellsOf(rows, column).filter((cell) => cell !== '' && cell !== '-');
    const queries = values.filter((value) => /^\?|^[^\s=]+=/.test(value));
    const isPlainName = /^query$/i.test(names[column] ?? '');
    return isPlainName
      ? queries.length * 2 > values.length
      : queries.length > 0 || values.length === 0;
  });
  return found === url ? -1 : (found ?? -1);
}

/** A cell can hold several URLs, one that was wrapped, or one with a note below it. */
function urlsInLines(cell: string): string[] {
  const lines = cell.split(/\s*\n\s*/);
  const urls = lines.filter(isClearUrl);
  const isWrapped = urls.length === 1 && urls[0] === lines[0] && !lines.join('').includes(' ');
  return isWrapped || urls.length === 0 ? [lines.join(isWrapped ? '' : ' ')] : urls;
}

export function readTable(table: Table, choice: ColumnChoice, intake: Intake): void {
  const { sample, layout, eachRow } = table;
  const { report } = intake;
  const { names, headerRow } = layout;
  const url = choice.url === undefined ? layout.url : columnFor(choice.url, names, report.name);
  let weight: number | null = null;
  const sites = comparedSites(sample, names);
  const isRivals = choice.url === undefined && isRivalColumn(sites, names, url);
  const source = `Its URLs are from “${clip(names[url] ?? '')}”`;
  if (isRivals)
    report.caution = `${source}, which seems to be a competitor’s column, so no metric was taken.`;
  else if (choice.url === undefined && sites[url])
    report.caution = `${source}. It compares several sites, and the first was taken for yours.`;
  if (choice.weight === undefined)
    weight = isRivals ? null : findMetric(sample, { ...layout, url });
  else if (choice.weight !== null) weight = columnFor(choice.weight, names, report.name);
  if (weight !== null) intake.list.useMetric(names[weight] ?? '');
  report.kind = 'table';
  if (isProductFeed(names)) intake.listing = 'products';
  const images = [...names.keys()].filter(
    (column) => intake.listing && IMAGE_LINK.test(names[column] ?? ''),
  );
  const facts = factReader(names, findFactColumns(sample, { ...layout, url }));
  report.columns = { names, url, weight, facts: facts.names };

  const width = headerRow === null ? Infinity : (sample[headerRow]?.length ?? 0);
  const header = headerRow ?? -1;
  const decimalMark = decimalMarkOf(sample.map((row) => row[weight ?? -1]?.trim() ?? ''));
  function weightIn(row: string[]): number {
    const cell = row[weight ?? -1]?.trim() ?? '';
    const amount = /\p{Nd}/u.test(cell) ? parseCount(cell, decimalMark) : 0;
    if (amount === null)
      report.caution ??= `In row ${intake.row}, “${clip(cell, 20)}” is no count that can be read, and counts as 0.`;
    return amount ?? 0;
  }
  const query = findQueryColumn(sample, { ...layout, url });
  const isCurrent = currentRows(table, names);
  eachRow((row) => {
    const isCounted = isCurrent(row);
    const index = intake.row++;
    const cell = row[url]?.trim() ?? '';
    if (index === header || (cell === '' && isBlank(row))) return;
    if (index < header) return intake.skip('comment', row.join(' ').trim(), false);
    // Most likely the URL holds an unquoted separator, and this cell is only the start of it.
    if (row.length > width && !isBlank(row.slice(width))) {
      return intake.skip('extra-cells', row.join(' '));
    }
    if (cell === '') return intake.skip('empty', row.join(' ').trim(), false);
    const [first = cell, ...more] = cell.includes('\n') ? urlsInLines(cell) : [];
    const taken = intake.take(withQuery(first, row[query]?.trim()), isCounted ? weightIn(row) : 0);
    for (const other of more) intake.take(other);
    for (const image of images.flatMap(
      (column) => row[column]?.trim().split(/,\s*(?=https?:)/) ?? [],
    ))
      if (image !== '') intake.takeImage(image);
    if (taken === undefined) return;
    if (!isCounted && weight !== null)
      report.caution ??= 'It compares two periods, and only the figures of the later one count.';
    if (first !== cell)
      report.caution ??= `In row ${intake.row}, the URL’s cell has a line break. It was read as ${clip(first, 200)}.`;
    if (facts.names.length > 0)
      intake.list.addPage(taken, facts.read(row, intake.list.addressAt(taken)));
  });
}
