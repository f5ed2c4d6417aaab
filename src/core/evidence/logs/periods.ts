import { formatNumber } from '../../base/text/words.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { blockerIn } from './statuses.ts';
import type { Visitor } from './totals.ts';

/** The days on which one file has requests, in order. */
export interface DatedLog {
  days: number[];
  addedAt: number;
}

/** One crawler's requests before or after a day. */
export interface Period {
  days: number;
  hits: number;
  blocked: number;
  important: number;
}

/** Crawling varies by this much from week to week for no reason. */
const LEAST_CHANGE = 0.1;
/** Crawlers cache robots.txt for a day or so, and so go on for a while. */
const MOST_LEFT = 0.25;

/** A file with no dates is in neither. */
export function splitAt<Log extends DatedLog>(logs: readonly Log[], day: number): [Log[], Log[]] {
  return [
    logs.filter(({ days: [first = NaN] }) => first < day),
    logs.filter(({ days: [first = NaN] }) => first >= day),
  ];
}

/**
 * The days that part the files into earlier and later ones, in order, and the likeliest day of an upload.
 * A log is rotated in the course of a day, so both sides may have that day.
 */
export function boundariesOf(logs: readonly DatedLog[]): { days: number[]; likeliest?: number } {
  const starts = (some: readonly DatedLog[]): number[] =>
    [...new Set(some.flatMap(({ days }) => days.slice(0, 1)))].sort((a, b) => a - b);
  const days = starts(logs)
    .slice(1)
    .filter((day) => splitAt(logs, day)[0].every((log) => (log.days.at(-1) ?? day) <= day));
  const lastAdded = Math.max(...logs.map(({ addedAt }) => addedAt));
  const [newest] = starts(logs.filter(({ addedAt }) => addedAt === lastAdded));
  return { days, likeliest: days.find((day) => day === newest) ?? days.at(-1) };
}

/** A day that the other period has too counts as half. */
export function lengthOf(logs: readonly DatedLog[], others: readonly DatedLog[]): number {
  const shared = new Set(others.flatMap(({ days }) => days));
  const own = [...new Set(logs.flatMap(({ days }) => days))];
  return own.length - own.filter((day) => shared.has(day)).length / 2;
}

export function periodOf(
  visitor: Visitor | undefined,
  days: number,
  file: RobotsFile,
  crawler: Crawler,
  important: ReadonlySet<string>,
): Period {
  const blocker = blockerIn(ruleSetFor(file, crawler));
  const period = { days, hits: 0, blocked: 0, important: 0 };
  for (const { path, hits } of visitor?.pages.values() ?? []) {
    period.hits += hits;
    if (important.has(path)) period.important += hits;
    if (blocker(path) > 0) period.blocked += hits;
  }
  return period;
}

export function formatRate(hits: number, days: number): string {
  const rate = hits / days;
  if (hits > 0 && rate < 0.05) return '<0.1';
  return formatNumber(rate < 10 ? Number(rate.toFixed(1)) : Math.round(rate));
}

/** Answers "Did the crawl go where it should?" Only important URLs can show that it did. */
export function describeChange(before: Period, after: Period, hasImportant: boolean): string {
  if (before.hits === 0 || after.hits === 0)
    return `This bot made no requests ${after.hits === 0 ? 'from' : 'before'} that day, so there is nothing to compare.`;
  type Part = 'blocked' | 'important';
  const ratio = (part: Part): number => after[part] / after.days / (before[part] / before.days);
  function rates(part: Part): string {
    const [was, is] = [before, after].map((period) => formatRate(period[part], period.days));
    return was === is ? `stayed at ${is} a day` : `went from ${was} to ${is} a day`;
  }
  const blocked =
    before.blocked + after.blocked === 0
      ? 'Your file blocks none of these requests'
      : `Requests for blocked URLs ${rates('blocked')}`;
  const figures = hasImportant
    ? `${blocked}, and requests for important URLs ${rates('important')}.`
    : `${blocked}. Add your sitemap to see whether important URLs gained.`;
  if (hasImportant && ratio('important') < 1 - LEAST_CHANGE)
    return `Important URLs are crawled less than before. ${figures}`;
  if (ratio('blocked') > MOST_LEFT)
    return `Blocked URLs are still crawled, so check that your file is live. ${figures}`;
  if (before.blocked === 0) return figures;
  if (!hasImportant) return `Blocked URLs are crawled far less. ${figures}`;
  return ratio('important') > 1 + LEAST_CHANGE
    ? `The crawl went where it should. ${figures}`
    : `Blocked URLs are crawled far less, but important URLs have not gained yet. ${figures}`;
}
