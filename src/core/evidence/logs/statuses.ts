import { RuleSet } from '../../robots/match/rule-set.ts';

// Counts of statuses over some days, with their words. The audit needs these without the log reader.

export type DaySpan = [first: number, last: number];

/** The most frequent first. Empty where the log has none. */
export type Statuses = [status: number, hits: number][];

/** Fewer requests show neither that a crawler is refused nor that it is served again. */
export const MIN_REQUESTS = 5;

export const isError = (status: number): boolean => status >= 400;

export function hitsIn(statuses: Statuses, isWanted?: (status: number) => boolean): number {
  return statuses.reduce(
    (sum, [status, hits]) => sum + (isWanted?.(status) === false ? 0 : hits),
    0,
  );
}

export const DAY_MS = 86_400_000;

/** Such as 2026-12-01. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function describeSpan(span: DaySpan | null): string {
  return [...new Set(span?.map(dateOf))].join(' to ');
}

/** Such as " from 2026-12-01 to 2026-12-07", to follow a clause. Empty with no dates. */
export function during(days: DaySpan | null): string {
  return days ? ` ${days[0] === days[1] ? 'on' : 'from'} ${describeSpan(days)}` : '';
}

/** Such as "status 403 or 429". */
export function nameStatuses(statuses: Statuses, isWanted?: (status: number) => boolean): string {
  const codes = statuses.flatMap(([status]) => (isWanted?.(status) === false ? [] : status));
  return `status ${codes.join(' or ')}`;
}

export function isRobotsTxt(path: string): boolean {
  return path === '/robots.txt' || path.startsWith('/robots.txt?');
}

/** The line that blocks a path, or 0. */
export function blockerIn(set: RuleSet): (path: string) => number {
  return (path) => {
    const rule = isRobotsTxt(path) ? null : set.winner(set.reading.comparable(path));
    return rule?.blocks ? (rule.source?.number ?? 0) : 0;
  };
}
