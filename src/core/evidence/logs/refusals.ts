import { statusesIn } from './activity.ts';
import { isRobotsTxt, MIN_REQUESTS, type DaySpan, type Statuses } from './statuses.ts';
import { keepsOut, statusesOf, type Visited, type Visitor } from './totals.ts';

/** Some requests, and enough of their URLs to tell what share of them a file allows. */
export interface Sampled {
  hits: number;
  sample: [path: string, weight: number][];
}

/** How a crawler's own requests for pages were answered, in the latest days on which most were refused. */
export interface Refusals {
  refused: Sampled;
  served: Sampled;
  statuses: Statuses;
  /** Null where the log has no dates. */
  days: DaySpan | null;
  /** Those days are only some of the crawler's. */
  isPartOfLog: boolean;
  /** Its latest requests were served. */
  hasEnded: boolean;
}

interface Day {
  day: number;
  refused: number;
  served: number;
}

const SAMPLE_SIZE = 200;
const MAX_REFUSED_SHARE_AFTER_END = 0.1;

function hitsWith(page: Visited, isWanted: (status: number) => boolean): number {
  if (!page.otherStatuses) return page.status > 0 && isWanted(page.status) ? page.hits : 0;
  return statusesOf(page).reduce((sum, [status, hits]) => sum + (isWanted(status) ? hits : 0), 0);
}

const refusedOf = (page: Visited): number =>
  isRobotsTxt(page.path) ? 0 : hitsWith(page, keepsOut);
const servedOf = (page: Visited): number =>
  isRobotsTxt(page.path) ? 0 : hitsWith(page, (status) => !keepsOut(status));

function areLatestServed(days: Day[]): boolean {
  let refused = 0;
  let served = 0;
  for (const day of days.toReversed()) {
    refused += day.refused;
    served += day.served;
    if (refused + served >= MIN_REQUESTS) return refused < served * MAX_REFUSED_SHARE_AFTER_END;
  }
  return false;
}

/** The last days, from the one since which refusals lead by the most. All, where they never lead. */
function worstTail(days: Day[]): Day[] {
  let lead = 0;
  let best = { lead, start: 0 };
  for (const [start, { refused, served }] of [...days.entries()].reverse()) {
    lead += refused - served;
    if (lead > best.lead) best = { lead, start };
  }
  return days.slice(best.start);
}

/** Every URL where they are few, and else those that fall at even steps through the hits. */
function sampleOf(pages: Visited[], hitsOf: (page: Visited) => number): Sampled {
  const wanted = pages.filter((page) => hitsOf(page) > 0);
  const hits = wanted.reduce((sum, page) => sum + hitsOf(page), 0);
  const step = wanted.length < SAMPLE_SIZE ? 1 : hits / SAMPLE_SIZE;
  const sample: Sampled['sample'] = [];
  let passed = 0;
  for (const page of wanted) {
    const before = Math.floor(passed / step);
    passed += hitsOf(page);
    const weight = Math.floor(passed / step) - before;
    if (weight > 0) sample.push([page.path, weight]);
  }
  return { hits, sample: sample.sort(([, a], [, b]) => b - a) };
}

/** Null where none of its own requests was refused. */
export function refusalsOf(visitor: Visitor): Refusals | null {
  if (![...visitor.ownStatuses.keys()].some(keepsOut)) return null;
  const all = [...visitor.pages.values()];
  const days = Array.from(visitor.byDay, ([day, { refused, served }]) => ({
    day,
    refused,
    served,
  }));
  days.sort((a, b) => a.day - b.day);
  const isServedNow =
    areLatestServed(days) && all.reduce((sum, page) => sum + servedOf(page), 0) >= MIN_REQUESTS;
  const end = isServedNow ? days.findLastIndex(({ refused, served }) => refused > served) : -1;
  const hasEnded = end >= 0;
  const period = worstTail(hasEnded ? days.slice(0, end + 1) : days);
  const first = period[0]?.day ?? -Infinity;
  const last = period.at(-1)?.day ?? Infinity;
  const isOutside = ({ firstDay, lastDay }: Visited): boolean => firstDay < first || lastDay > last;
  const isPartOfLog = all.some((page) => !isRobotsTxt(page.path) && isOutside(page));
  const pages = isPartOfLog
    ? all.filter(({ firstDay, lastDay }) => firstDay <= last && lastDay >= first)
    : all;

  const within = (kind: 'refused' | 'served', { hits, sample }: Sampled): Sampled => ({
    sample,
    hits: isPartOfLog ? period.reduce((sum, day) => sum + day[kind], 0) : hits,
  });
  const statuses = statusesIn(pages.filter(refusedOf)).filter(([status]) => keepsOut(status));
  if (statuses.length === 0) return null;
  return {
    refused: within('refused', sampleOf(pages, refusedOf)),
    served: within('served', sampleOf(pages, servedOf)),
    statuses,
    days: period.length > 0 ? [first, last] : null,
    isPartOfLog,
    hasEnded,
  };
}
