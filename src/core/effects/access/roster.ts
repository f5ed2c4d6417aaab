import { isKnown, nameOf, searchCatalogue } from '../../robots/crawlers/catalogue.ts';
import {
  isUnlisted,
  labelOf,
  unknownCrawlersIn,
  unlistedCrawler,
} from '../../robots/crawlers/everyone.ts';
import type { Purpose } from '../../robots/crawlers/types.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { siteState, type SiteState } from '../../robots/proof/site-state.ts';
import { selectGroups, type Selection } from '../../robots/readings/select.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { isFullyBlocked } from './site-blocks.ts';

/** How one crawler fares under a file. */
export interface Standing {
  agent: string;
  label: string;
  /** What a search looks through, in lower case. */
  keywords: string;
  section: Purpose | 'other';
  isProminent: boolean;
  /** It stands for all unnamed crawlers, and has no name to block. */
  isPlaceholder: boolean;
  /** Only the file knows the name, which may be a catalogue crawler's alias all the same. */
  isUnknown: boolean;
  badge: 'may ignore' | 'retired' | null;
  /** Null where there is no URL to judge. */
  allowed: boolean | null;
  state: SiteState;
  isFullyBlocked: boolean;
  basis: Selection['basis'];
  token: string | null;
  groupLine: number | null;
}

function standingOf(file: RobotsFile, crawler: Crawler, path: string | null): Standing {
  const facts = isKnown(crawler) ? crawler : undefined;
  const set = ruleSetFor(file, crawler);
  const { basis, token, agentLines } = selectGroups(file, crawler);
  const agent = nameOf(crawler);
  const label = labelOf(crawler);
  const mayIgnore = facts?.obeys === 'no' || facts?.obeys === 'not-always';
  return {
    agent,
    label,
    keywords: [label, facts?.operator, ...(facts?.aliases ?? [])].join(' ').toLowerCase(),
    section: facts?.purpose ?? 'other',
    isProminent: Boolean(facts?.wellKnown) || isUnlisted(crawler),
    isPlaceholder: isUnlisted(crawler),
    isUnknown: !facts,
    badge: facts?.retired ? 'retired' : mayIgnore ? 'may ignore' : null,
    allowed: path === null ? null : !set.winner(set.reading.comparable(path))?.blocks,
    state: siteState(set),
    isFullyBlocked: isFullyBlocked(file, crawler),
    basis,
    token,
    groupLine: agentLines[0] ?? null,
  };
}

/** The catalogue by purpose, one unlisted crawler, and every other name in the file. */
export function rosterOf(file: RobotsFile, path: string | null): Standing[] {
  const crawlers = [...searchCatalogue(''), unlistedCrawler(file), ...unknownCrawlersIn(file)];
  return crawlers.map((crawler) => standingOf(file, crawler, path));
}
