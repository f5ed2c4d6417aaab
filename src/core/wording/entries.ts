import type { Entry } from '../analysis/entries.ts';
import type { Term } from '../match/terms.ts';
import type { WordedCard } from './overview.ts';
import { KIND_TITLES } from './terms.ts';
/** An entry may stand in any row, as an exception does, so it says what its subject alone would not. */
export const KIND_SUFFIXES: Partial<Record<Entry['kind'], string>> = {
  type: ' files',
  page: ' exactly',
};
export const QUERY_PLACES = { first: 'where it comes first', later: 'where it follows another' };

export type EntryRow = [title: string, entries: Entry[]];

const KINDS = Object.keys(KIND_TITLES) as Term['kind'][];

export function rowsByKind({ entries, state }: WordedCard): EntryRow[] {
  const isClosed = state === 'mostly-closed';
  const listed = entries.filter(({ allowed }) => allowed === isClosed);
  return [
    ...KINDS.map((kind): EntryRow => [
      KIND_TITLES[kind],
      listed.filter((entry) => entry.kind === kind),
    ]),
    [
      isClosed ? 'Still closed' : 'Still open',
      entries.filter(({ allowed }) => allowed !== isClosed),
    ],
  ];
}

/** For a card that is much like the first. */
export function extraRows(extra: Entry[]): EntryRow[] {
  return [
    ['Also closed', extra.filter(({ allowed }) => !allowed)],
    ['Also open', extra.filter(({ allowed }) => allowed)],
  ];
}
