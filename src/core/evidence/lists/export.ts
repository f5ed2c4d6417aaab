import { toCsv, type Cell } from '../../base/bytes/csv.ts';
import { BOM } from '../../robots/syntax/scan.ts';
import { View, type Row } from './view.ts';

const ROWS_PER_BATCH = 20_000;

type Heading = [name: string | false | null, cellOf: (row: Row) => Cell];

function word(allowed: boolean | null): string {
  return allowed === null ? 'No file' : allowed ? 'Allowed' : 'Blocked';
}

/** The rows of a view. Excel needs the byte order mark to take the file for UTF-8. */
export function exportCsv(view: View, weightLabel: string | null): Blob {
  const { list, now } = view;
  const hasFacts = list.facts.size > 0;
  const all: Heading[] = [
    ['URL', ({ url }) => url],
    ['User-agent', ({ agent }) => agent ?? now.agent],
    ['Verdict', ({ allowed }) => word(allowed)],
    ['Line', ({ line }) => line],
    ['Rule', ({ rule }) => rule],
    ['Baseline verdict', ({ wasAllowed }) => word(wasAllowed)],
    [weightLabel, ({ weight }) => weight],
    [list.hasHits && 'Crawler hits', ({ hits }) => hits],
    [hasFacts && 'Status if not 200', ({ status }) => status],
    [hasFacts && 'Conflict', ({ conflict }) => conflict],
    [hasFacts && 'Page says', ({ says }) => says.join(', ')],
    ...view.columns.flatMap(({ agent }, at): Heading[] => [
      [`${agent} verdict`, ({ others }) => word(others[at]?.allowed ?? null)],
      [`${agent} line`, ({ others }) => others[at]?.line ?? null],
    ]),
  ];
  const columns = all.filter(([name]) => name);
  const parts = [new Blob([BOM + toCsv([columns.map(([name]) => name)])])];
  for (let from = 0; from < view.summary.shown; from += ROWS_PER_BATCH) {
    const rows = view.rows(from, from + ROWS_PER_BATCH);
    parts.push(new Blob([toCsv(rows.map((row) => columns.map(([, cellOf]) => cellOf(row))))]));
  }
  return new Blob(parts, { type: 'text/csv;charset=utf-8' });
}
