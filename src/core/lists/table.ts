import { InputError } from '../formats/input-error.ts';
import { decimalMarkOf, parseCount } from '../text/counts.ts';
import { clip, list } from '../text/words.ts';
import type { ColumnChoice } from './choice.ts';
import type { Intake } from './intake.ts';
import { findWeight, isBlank, type Layout } from './layout.ts';
import { findFactColumns } from './page-facts.ts';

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

export function readTable(
  { sample, layout, eachRow }: Table,
  choice: ColumnChoice,
  intake: Intake,
): void {
  const { report } = intake;
  const { names, headerRow } = layout;
  const url = choice.url === undefined ? layout.url : columnFor(choice.url, names, report.name);
  let weight: number | null = null;
  if (choice.weight === undefined) weight = findWeight(sample, { ...layout, url });
  else if (choice.weight !== null) weight = columnFor(choice.weight, names, report.name);
  if (weight !== null) intake.list.useMetric(names[weight] ?? '');
  report.kind = 'table';
  const facts = findFactColumns(names, url);
  report.columns = { names, url, weight, facts: facts.names };

  const width = headerRow === null ? Infinity : (sample[headerRow]?.length ?? 0);
  const header = headerRow ?? -1;
  const decimalMark = decimalMarkOf(sample.map((row) => row[weight ?? -1]?.trim() ?? ''));
  function weightIn(row: string[]): number {
    const cell = row[weight ?? -1]?.trim() ?? '';
    const amount = /\d/.test(cell) ? parseCount(cell, decimalMark) : 0;
    if (amount === null)
      report.caution ??= `In row ${intake.row}, “${clip(cell, 20)}” is no count that can be read, and counts as 0.`;
    return amount ?? 0;
  }
  eachRow((row) => {
    const index = intake.row++;
    const cell = row[url]?.trim() ?? '';
    if (index === header || (cell === '' && isBlank(row))) return;
    if (index < header) return intake.skip('comment', row.join(' ').trim(), false);
    // Most likely the URL holds an unquoted separator, and this cell is only the start of it.
    if (row.length > width && !isBlank(row.slice(width))) {
      return intake.skip('extra-cells', row.join(' '));
    }
    if (cell === '') return intake.skip('empty', row.join(' ').trim(), false);
    const taken = intake.take(cell, weightIn(row));
    if (taken !== undefined && facts.names.length > 0)
      intake.list.addPage(taken, facts.read(row, intake.list.addressAt(taken)));
  });
}
