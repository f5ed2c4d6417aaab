import type { Row } from './view.ts';
import { callOutsIn, type CallOut } from './describe.ts';
import { impactOf, type Impact } from './impact.ts';
import type { Judgement } from './judge.ts';
import { WHOLE_LIST, type Filter } from './query.ts';
import type { ReadList } from './read.ts';
import { FolderMap, type Tile } from './site-map.ts';
import { View, type Summary } from './view.ts';

/** What an edit does to a list, for one crawler. */
export interface ListImpact {
  agent: string;
  weightLabel: string | null;
  impact: Impact;
}

/** All that a report says of a list, as plain data. */
export interface ListDigest extends ListImpact, Pick<Summary, 'sites' | 'tallies'> {
  host: string;
  /** The files that it was read from. */
  sources: string[];
  tiles: Tile[];
  /** The heaviest URLs behind each call-out. */
  examples: Map<CallOut, Row[]>;
}

const EXAMPLES = 5;

export function digestOf(
  { list, weightLabel, sources }: ReadList,
  now: Judgement,
  before: Judgement,
): ListDigest {
  const { sites, tallies } = new View(list, now, before, WHOLE_LIST).summary;
  const heaviest = (filter: Filter): Row[] =>
    new View(list, now, before, {
      ...WHOLE_LIST,
      filter,
      sort: { by: 'weight', descending: true },
    }).rows(0, EXAMPLES);
  return {
    agent: now.agent,
    host: now.host,
    weightLabel,
    sources: sources.map(({ name }) => name),
    sites,
    tallies,
    tiles: new FolderMap(list, '/', now.host).tiles(now, before),
    impact: impactOf(list, now, before),
    examples: new Map(callOutsIn(tallies).map(([filter]) => [filter, heaviest(filter)])),
  };
}
