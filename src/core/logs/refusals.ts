import { isRefusal } from '../formats/site-check.ts';
import { isRobotsTxt, ownStatusesOf, statusesIn, type DaySpan, type Statuses } from './activity.ts';
import { addTo, statusesOf, type Visited, type Visitor } from './totals.ts';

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
  /** Those days are only some of the crawler's, so the hits are estimates. */
  isPartOfLog: boolean;
  /** Its latest requests were served. */
  hasEnded: boolean;
}

interface Day {
  day: number;
  refused: number;
  served: number;
}

export const SAMPLE_SIZE = 200;
/** Fewer requests show neither that a crawler is refused nor that it is served again. */
export const MIN_REQUESTS = 5;
const MAX_REFUSED_SHARE_AFTER_END = 0.1;

function hitsWith(page: Visited, isWanted: (status: number) => boolean): number {
  if (!page.otherStatuses) return page.status > 0 && isWanted(page.status) ? page.hits : 0;
  return statusesOf(page).reduce((sum, [status, hits]) => sum + (isWanted(status) ? hits : 0), 0);
}

/** A server that fails keeps a crawler out as surely as one that refuses it. */
export const keepsOut = (status: number): boolean => status >= 500 || isRefusal({ status });

const isError = (status: number): boolean => status >= 400;
const refusedOf = (page: Visited): number =>
  isRobotsTxt(page.path) ? 0 : hitsWith(page, keepsOut);
const servedOf = (page: Visited): number =>
  isRobotsTxt(page.path) ? 0 : hitsWith(page, (status) => !keepsOut(status));

/**
 * A day's totals lump all 4xx together, and count fake bots too. What does not belong is taken out,
 * as if each URL's share of it were spread evenly between its first and last request.
 */
function estimateDays({ byDay, pages, unverifiedPages }: Visitor, isBehindProxy: boolean): Day[] {
  const days = [...byDay].sort(([a], [b]) => a - b);
  const indexes = new Map(days.map(([day], index) => [day, index]));
  const errorSteps = new Map<number, number>();
  const hitSteps = new Map<number, number>();
  function spread(steps: Map<number, number>, page: Visited, amount: number): void {
    const first = indexes.get(page.firstDay);
    const last = indexes.get(page.lastDay);
    if (amount === 0 || first === undefined || last === undefined) return;
    addTo(steps, first, amount / (last - first + 1));
    addTo(steps, last + 1, -amount / (last - first + 1));
  }
  function leaveOut(page: Visited, refused: number, served: number): void {
    spread(errorSteps, page, hitsWith(page, isError) - refused);
    spread(hitSteps, page, page.hits - refused - served);
  }
  for (const page of pages.values()) leaveOut(page, refusedOf(page), servedOf(page));
  if (!isBehindProxy) for (const page of unverifiedPages.values()) leaveOut(page, 0, 0);

  let otherErrors = 0;
  let otherHits = 0;
  return days.map(([day, { hits, clientErrors, serverErrors }], index) => {
    otherErrors += errorSteps.get(index) ?? 0;
    otherHits += hitSteps.get(index) ?? 0;
    const refused = Math.max(0, clientErrors + serverErrors - otherErrors);
    return { day, refused, served: Math.max(0, hits - otherHits - refused) };
  });
}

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
export function refusalsOf(visitor: Visitor, isBehindProxy: boolean): Refusals | null {
  if (!ownStatusesOf(visitor, isBehindProxy).some(([status]) => keepsOut(status))) return null;
  const all = [...visitor.pages.values()];
  const days = estimateDays(visitor, isBehindProxy);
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

  const within = (kind: 'refused' | 'served', { hits, sample }: Sampled): Sampled => {
    const estimate = Math.round(period.reduce((sum, day) => sum + day[kind], 0));
    return { sample, hits: isPartOfLog ? Math.min(hits, estimate) : hits };
  };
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
