import { getOrCreate } from '../../base/memo.ts';
import { formatNumber } from '../../base/text/words.ts';
import { dailyHitsOf, type Visited } from './totals.ts';

/** The hours of a file's first and last request on one day. */
export type DayHours = [day: number, first: number, last: number];

/** For a log with dates and no times. It shows neither the start of a day nor its end. */
export const UNKNOWN_HOUR = 12;
/** A quiet site may have no request in the first hour of a day, or in the last. */
const MIN_HOURS = 22;

/** The days that some files cover from start to end, in order. A log is often rotated in the course of a day. */
export function wholeDaysIn(files: readonly (readonly DayHours[])[]): number[] {
  const covered = new Map<number, Set<number>>();
  for (const days of files)
    days.forEach(([day, first, last], index) => {
      const from = days[index - 1]?.[0] === day - 1 ? 0 : first;
      const to = days[index + 1]?.[0] === day + 1 ? 23 : last;
      const hours = getOrCreate(covered, day, () => new Set<number>());
      for (let hour = from; hour <= to; hour++) hours.add(hour);
    });
  return [...covered]
    .flatMap(([day, { size }]) => (size >= MIN_HOURS ? day : []))
    .sort((a, b) => a - b);
}

export function hitsOn(page: Visited, days: ReadonlySet<number>): number {
  const daily = dailyHitsOf(page);
  let hits = 0;
  for (let at = 0; at < daily.length; at += 2)
    if (days.has(daily[at] ?? 0)) hits += daily[at + 1] ?? 0;
  return hits;
}

export function formatRate(hits: number, days: number): string {
  const rate = hits / days;
  if (hits > 0 && rate < 0.05) return '<0.1';
  return formatNumber(rate < 10 ? Number(rate.toFixed(1)) : Math.round(rate));
}
