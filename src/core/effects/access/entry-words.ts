import type { Term } from '../../robots/match/terms.ts';
import { KIND_TITLES } from '../terms.ts';
import type { Treatment } from './access.ts';
import type { Entry } from './entries.ts';

/** An entry may stand in any row, as an exception does, so it says what its subject alone would not. */
export const KIND_SUFFIXES: Partial<Record<Entry['kind'], string>> = {
  type: ' files',
  page: ' exactly',
};
export const QUERY_PLACES = { first: 'where it comes first', later: 'where it follows another' };

export type EntryRow = [title: string, entries: Entry[]];

const KINDS = Object.keys(KIND_TITLES) as Term['kind'][];

export function rowsByKind({ entries, state }: Treatment): EntryRow[] {
  const isBlocked = state === 'mostly-blocked';
  const listed = entries.filter(({ allowed }) => allowed === isBlocked);
  return [
    ...KINDS.map((kind): EntryRow => [
      KIND_TITLES[kind],
      listed.filter((entry) => entry.kind === kind),
    ]),
    [
      isBlocked ? 'Still blocked' : 'Still allowed',
      entries.filter(({ allowed }) => allowed !== isBlocked),
    ],
  ];
}

/** For a treatment that is much like the usual one. */
export function extraRows(extra: Entry[]): EntryRow[] {
  return [
    ['Also blocked', extra.filter(({ allowed }) => !allowed)],
    ['Also allowed', extra.filter(({ allowed }) => allowed)],
  ];
}
