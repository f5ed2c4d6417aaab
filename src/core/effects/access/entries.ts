import { groupBy, memoize } from '../../base/memo.ts';
import { RuleSet } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { exactTermOf, parameterPlaceOf, type Term } from '../../robots/match/terms.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { redundancyOf } from '../../robots/proof/redundancy.ts';
import { defaultBlock } from '../../robots/proof/site-state.ts';
import { hasProof } from '../../robots/readings/reading.ts';
import { KIND_TITLES } from '../phrases.ts';
import type { Treatment } from './access.ts';
import { summedUp, type Statement, type Summed } from './describe.ts';

/** A statement that departs from the site's default, as the Overview lists it. */
export interface Entry extends Statement {
  /** Its rules catch a parameter only at this place in a query. */
  only?: 'first' | 'later';
  /** What is as the default again, within it. */
  exceptions: Entry[];
}

/** What makes a statement exact. */
function detailOf({ statement, rules }: Summed): Partial<Entry> | undefined {
  const places = rules.map(parameterPlaceOf);
  if (!places.every(Boolean))
    return rules.map((rule) => exactTermOf(rule)).find(({ kind }) => kind === 'pattern');
  const [first, later] = ['?', '&'].map((mark) => places.includes(mark + statement.subject));
  return first === later ? {} : { only: first ? 'first' : 'later' };
}

/**
 * What departs from the default, each with its exceptions. An exception that cuts across them, such
 * as a file type, stands by itself. Statements that only repeat the default are left out.
 */
export const entriesOf = memoize((set: RuleSet): Entry[] => {
  const isDefaultOpen = defaultBlock(set) === null;
  const summed = summedUp(set).filter(({ statement }) => statement.kind !== 'site');
  const entries = summed.map((each): Entry => ({
    ...each.statement,
    ...detailOf(each),
    exceptions: [],
  }));
  const entryOf = new Map(
    summed.flatMap(({ rules }, index) => rules.map((rule) => [rule, entries[index]] as const)),
  );
  const budget = new Budget();
  const isIdle = ({ source }: Rule): boolean =>
    hasProof(set.reading) && redundancyOf(source?.number ?? 0, set, budget) !== null;

  return entries.filter((entry, index) => {
    if (entry.allowed !== isDefaultOpen) return true;
    const rules = summed[index]?.rules ?? [];
    const around = set.winner(
      set.reading.comparable(entry.example),
      (rule) => rule.blocks !== isDefaultOpen || !entryOf.has(rule),
    );
    const parent = around && rules.every(({ prefix }) => prefix.length > 1) && entryOf.get(around);
    if (parent) parent.exceptions.push(entry);
    return !parent && (around !== null || !rules.every(isIdle));
  });
});

/** Entries that share a folder, as one. */
export interface Fold {
  folder: string;
  entries: Entry[];
}

/** Gathers the entries by their next folder below `within`. Those with no sibling stay as they are. */
export function foldEntries(entries: readonly Entry[], within = ''): (Entry | Fold)[] {
  const folderOf = ({ subject }: Entry): string =>
    subject.slice(0, subject.indexOf('/', Math.max(within.length, 2)) + 1);
  const groups = [...groupBy(entries, folderOf)];
  const [only] = groups;
  // A folder that holds them all would only cost a click.
  if (only?.[0] && groups.length === 1 && entries.length > 1) return foldEntries(entries, only[0]);
  return groups
    .flatMap(([folder, members]): (Entry | Fold)[] =>
      folder === '' || members.length === 1 ? members : [{ folder, entries: members }],
    )
    .sort((a, b) => sizeOf(b) - sizeOf(a));
}

export function sizeOf(item: Entry | Fold): number {
  return 'entries' in item ? item.entries.length : 1;
}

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
