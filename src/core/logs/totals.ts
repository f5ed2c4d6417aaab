import { groupBy } from '../memo.ts';
import type { Sender } from './senders.ts';

/** What one sender asked of one URL. */
export interface Visited {
  path: string;
  hits: number;
  bytes: number;
  firstDay: number;
  lastDay: number;
  /** The first status, or 0 for none. Most URLs have no other, and so need no map. See `statusesOf`. */
  status: number;
  otherStatuses: Map<number, number> | null;
}

export interface DayTotals {
  hits: number;
  /** Answered with 4xx. */
  clientErrors: number;
  /** Answered with 5xx. */
  serverErrors: number;
}

export interface Visitor extends Sender {
  hits: number;
  bytes: number;
  /** Null where no address was checked. */
  unverified: number | null;
  byDay: Map<number, DayTotals>;
  /** Hits by status, of all its requests. Empty where the log has none. */
  statuses: Map<number, number>;
  /** The requests that count as its own, by target as logged. Empty for browsers. */
  pages: Map<string, Visited>;
  /** Those from outside its published addresses. Behind a proxy, they are among `pages` too. */
  unverifiedPages: Map<string, Visited>;
  /** The first few of its user-agent strings. */
  headers: string[];
}

/** The requests for one host. */
export interface HostTotals {
  host: string;
  visitors: Visitor[];
  /** The log shows a proxy's address in place of the client's, so requests count by user-agent. */
  isBehindProxy: boolean;
}

/** Some requests reach a server past its CDN. */
const MAX_DIRECT_SHARE = 0.05;

function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + amountOf(item), 0);
}

export function addTo<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

function allStatuses({ hits, status, otherStatuses }: Visited): [number, number][] {
  const others = otherStatuses ? [...otherStatuses] : [];
  return [[status, hits - sum(others, ([, amount]) => amount)], ...others];
}

/** What the server answered for a URL. Empty where the log does not say. */
export function statusesOf(page: Visited): [status: number, hits: number][] {
  return allStatuses(page).filter(([status, hits]) => status > 0 && hits > 0);
}

export function addHits(page: Visited, status: number, hits: number): void {
  page.hits += hits;
  if (status !== page.status)
    addTo((page.otherStatuses ??= new Map<number, number>()), status, hits);
}

/** Behind a CDN or a load balancer, a server logs that one's address, and so hardly any request verifies. */
export function isBehindProxy(visitors: readonly Pick<Visitor, 'hits' | 'unverified'>[]): boolean {
  const checked = visitors.filter(({ unverified }) => unverified !== null);
  const hits = sum(checked, (visitor) => visitor.hits);
  const direct = hits - sum(checked, ({ unverified }) => unverified ?? 0);
  return hits > 0 && direct <= hits * MAX_DIRECT_SHARE;
}

function mergePages(parts: Map<string, Visited>[]): Map<string, Visited> {
  const [first = new Map<string, Visited>(), ...others] = parts.filter(({ size }) => size > 0);
  if (others.length === 0) return first;
  const merged = new Map(first);
  for (const part of others)
    for (const [target, page] of part) {
      const known = merged.get(target);
      merged.set(target, known ? mergeVisits(known, page) : page);
    }
  return merged;
}

function mergeVisits(a: Visited, b: Visited): Visited {
  const page = {
    ...a,
    otherStatuses: a.otherStatuses && new Map(a.otherStatuses),
    bytes: a.bytes + b.bytes,
    firstDay: Math.min(a.firstDay, b.firstDay),
    lastDay: Math.max(a.lastDay, b.lastDay),
  };
  for (const [status, hits] of allStatuses(b)) addHits(page, status, hits);
  return page;
}

function mergeVisitors(a: Visitor, b: Visitor): Visitor {
  const byDay = new Map(a.byDay);
  for (const [day, added] of b.byDay) {
    const known = byDay.get(day);
    byDay.set(day, {
      hits: added.hits + (known?.hits ?? 0),
      clientErrors: added.clientErrors + (known?.clientErrors ?? 0),
      serverErrors: added.serverErrors + (known?.serverErrors ?? 0),
    });
  }
  const statuses = new Map(a.statuses);
  for (const [status, hits] of b.statuses) addTo(statuses, status, hits);
  return {
    ...a,
    hits: a.hits + b.hits,
    bytes: a.bytes + b.bytes,
    unverified: a.unverified === null ? b.unverified : a.unverified + (b.unverified ?? 0),
    byDay,
    statuses,
    pages: mergePages([a.pages, b.pages]),
    unverifiedPages: mergePages([a.unverifiedPages, b.unverifiedPages]),
  };
}

/** Adds up each sender's requests, and decides for every reader of a log whose requests count. */
export function totalsOf(host: string, parts: Visitor[]): HostTotals {
  const visitors = [...groupBy(parts, ({ kind, name }) => `${kind} ${name}`).values()].map((same) =>
    same.reduce(mergeVisitors),
  );
  if (!isBehindProxy(visitors)) return { host, visitors, isBehindProxy: false };
  return {
    host,
    visitors: visitors.map((visitor) => ({
      ...visitor,
      pages: mergePages([visitor.pages, visitor.unverifiedPages]),
    })),
    isBehindProxy: true,
  };
}
