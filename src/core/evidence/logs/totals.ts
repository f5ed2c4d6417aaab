import { addTo, getOrCreate } from '../../base/memo.ts';
import { isServerFailure } from '../site/site-response.ts';
import type { Origin } from './addresses.ts';
import type { Sender } from './senders.ts';
import { isRobotsTxt } from './statuses.ts';

/** Past any day, and small enough for an engine to keep unboxed. */
export const NEVER = 2 ** 29;

/** What one sender asked of one URL. */
export interface Visited {
  path: string;
  hits: number;
  bytes: number;
  firstDay: number;
  lastDay: number;
  /** The first status, or 0 for none. Most URLs have no other, and so need no list. See `statusesOf`. */
  status: number;
  /** Each other status, followed by its hits. */
  otherStatuses: number[] | null;
  /** Each day, followed by its hits. Null for a URL of one day, and where days are not kept. See `dailyHitsOf`. */
  dailyHits: number[] | null;
}

/**
 * What is counted for each day: all requests, and those answered with 4xx and with 5xx. Then, for a bot,
 * its requests for pages that were refused or served, and those for robots.txt with their server failures.
 * Last come those answered with 3xx.
 */
export const DAY_COUNTS = [
  'hits',
  'clientErrors',
  'serverErrors',
  'refused',
  'served',
  'robotsTxt',
  'robotsTxtFailures',
  'redirects',
] as const;

export type DayTotals = Record<(typeof DAY_COUNTS)[number], number>;

/** The sums of some requests. */
export interface Tally {
  hits: number;
  bytes: number;
  byDay: Map<number, DayTotals>;
  /** Hits by status. Empty where the log has none. */
  statuses: Map<number, number>;
  /** By target as logged. Empty for browsers. */
  pages: Map<string, Visited>;
}

/** All of a sender's requests, though `pages` and `byDay` have only those that count as its own. */
export interface Visitor extends Sender, Tally {
  ownStatuses: Tally['statuses'];
  /** Null where no address was checked. */
  unverified: number | null;
  /** Through a CDN or a proxy. They count as its own, and cannot be verified. */
  proxied: number;
  /** Those from outside its published addresses. Behind a proxy, they are among `pages` too. */
  unverifiedPages: Map<string, Visited>;
  /** The first few of its user-agent strings. */
  headers: string[];
}

/** The requests for one host. */
export interface HostTotals {
  host: string;
  visitors: Visitor[];
  /** No request could be verified, so the log most likely shows a proxy that is on no list. All count by user-agent. */
  isBehindProxy: boolean;
}

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

function allStatuses({ hits, status, otherStatuses }: Visited): [number, number][] {
  const first: [number, number] = [status, hits];
  const all = [first];
  for (let at = 0; otherStatuses && at < otherStatuses.length; at += 2) {
    const amount = otherStatuses[at + 1] ?? 0;
    all.push([otherStatuses[at] ?? 0, amount]);
    first[1] -= amount;
  }
  return all;
}

/** What the server answered for a URL. Empty where the log does not say. */
export function statusesOf(page: Visited): [status: number, hits: number][] {
  return allStatuses(page).filter(([status, hits]) => status > 0 && hits > 0);
}

/** Adds to a flat list of keys and amounts. */
function withAmount(pairs: number[] | null, key: number, amount: number): number[] {
  let at = (pairs?.length ?? 0) - 2;
  while (pairs && at >= 0 && pairs[at] !== key) at -= 2;
  // Unlike `push`, `concat` leaves no spare room in the list.
  if (!pairs || at < 0) return (pairs ?? []).concat(key, amount);
  pairs[at + 1] = (pairs[at + 1] ?? 0) + amount;
  return pairs;
}

export function addHits(page: Visited, status: number, hits: number): void {
  page.hits += hits;
  if (status !== page.status) page.otherStatuses = withAmount(page.otherStatuses, status, hits);
}

export function dailyHitsOf({ dailyHits, firstDay, lastDay, hits }: Visited): number[] {
  return dailyHits ?? (firstDay === lastDay ? [firstDay, hits] : []);
}

/** To be called before the hits are added. */
export function addDailyHits(page: Visited, day: number, hits: number): void {
  if (page.dailyHits || (page.hits > 0 && day !== page.firstDay))
    page.dailyHits = withAmount(dailyHitsOf(page), day, hits);
}

export function emptyTally(): Tally {
  return { hits: 0, bytes: 0, byDay: new Map(), statuses: new Map(), pages: new Map() };
}

export function emptyDay(): DayTotals {
  return {
    hits: 0,
    clientErrors: 0,
    serverErrors: 0,
    refused: 0,
    served: 0,
    robotsTxt: 0,
    robotsTxtFailures: 0,
    redirects: 0,
  };
}

/** A server that fails keeps a crawler out as surely as one that refuses it. */
export const keepsOut = (status: number): boolean =>
  status >= 500 || [401, 403, 429].includes(status);

/** `page` is null for a browser. */
export function addToDay(
  day: DayTotals,
  page: Visited | null,
  status: number | null,
  hits: number,
): void {
  day.hits += hits;
  if (status === null) return;
  if (status >= 300 && status < 400) day.redirects += hits;
  if (status >= 400 && status < 500) day.clientErrors += hits;
  if (status >= 500 && status < 600) day.serverErrors += hits;
  if (!page) return;
  if (isRobotsTxt(page.path)) {
    day.robotsTxt += hits;
    if (isServerFailure(status)) day.robotsTxtFailures += hits;
  } else if (keepsOut(status)) day.refused += hits;
  else day.served += hits;
}

export function addPages(pages: Tally['pages'], added: Tally['pages'], keepsDays: boolean): void {
  added.forEach((page, target) => {
    const known = pages.get(target);
    if (!known)
      return void pages.set(target, {
        ...page,
        otherStatuses: page.otherStatuses?.slice() ?? null,
        dailyHits: page.dailyHits?.slice() ?? null,
      });
    if (keepsDays && (known.dailyHits ?? page.dailyHits ?? known.firstDay !== page.firstDay)) {
      const daily = dailyHitsOf(page);
      known.dailyHits = dailyHitsOf(known);
      for (let at = 0; at < daily.length; at += 2)
        known.dailyHits = withAmount(known.dailyHits, daily[at] ?? 0, daily[at + 1] ?? 0);
    }
    known.bytes += page.bytes;
    known.firstDay = Math.min(known.firstDay, page.firstDay);
    known.lastDay = Math.max(known.lastDay, page.lastDay);
    if (!page.otherStatuses) addHits(known, page.status, page.hits);
    else for (const [status, hits] of allStatuses(page)) addHits(known, status, hits);
  });
}

/** Adds all but the pages. */
export function addSums(tally: Tally, added: Tally): void {
  tally.hits += added.hits;
  tally.bytes += added.bytes;
  for (const [status, hits] of added.statuses) addTo(tally.statuses, status, hits);
  for (const [day, counts] of added.byDay) {
    const totals = getOrCreate(tally.byDay, day, emptyDay);
    for (const name of DAY_COUNTS) totals[name] += counts[name];
  }
}

function sumOf(tallies: Tally[]): Tally {
  const sums = emptyTally();
  for (const tally of tallies) addSums(sums, tally);
  return sums;
}

function pagesOf(tallies: Tally[], keepsDays: boolean): Tally['pages'] {
  if (tallies.length === 1 && tallies[0]) return tallies[0].pages;
  const pages = new Map<string, Visited>();
  for (const tally of tallies) addPages(pages, tally.pages, keepsDays);
  return pages;
}

const PROXIES: Origin[] = ['proxy', 'likely-proxy'];

/** Adds up each sender's requests, and decides for every reader of a log whose requests count. */
export function totalsOf(
  host: string,
  senders: { sender: Sender; headers: string[]; tallies: [Origin, Tally][] }[],
  keepsDays: boolean,
): HostTotals {
  const all = senders.flatMap(({ tallies }) => tallies);
  const hitsFrom = (origins: Origin[], tallies = all): number =>
    sum(tallies, ([origin, { hits }]) => (origins.includes(origin) ? hits : 0));
  // Anyone can send X-Forwarded-For. A stranger's word counts only where no bot comes any other way.
  const strangers: Origin[] = hitsFrom(['published']) > 0 ? ['claimed', 'other'] : ['other'];
  const isBehindProxy =
    hitsFrom(['published', 'claimed']) === 0 &&
    hitsFrom(['other', 'likely-proxy']) > hitsFrom(['proxy']);
  const visitors = senders.map(({ sender, headers, tallies }): Visitor => {
    const every = tallies.map(([, tally]) => tally);
    const others = tallies.flatMap(([origin, tally]) => (strangers.includes(origin) ? tally : []));
    const counted = every.filter((tally) => isBehindProxy || !others.includes(tally));
    const { byDay, statuses: ownStatuses } = sumOf(counted);
    const isChecked = tallies.some(
      ([origin]) => origin !== 'unchecked' && !PROXIES.includes(origin),
    );
    return {
      ...sender,
      ...sumOf(every),
      byDay,
      ownStatuses,
      headers,
      unverified: isChecked ? sum(others, ({ hits }) => hits) : null,
      proxied: hitsFrom(PROXIES, tallies),
      pages: pagesOf(counted, keepsDays),
      unverifiedPages: pagesOf(others, keepsDays),
    };
  });
  return { host, visitors, isBehindProxy };
}
