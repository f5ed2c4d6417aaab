import { getOrCreate, groupBy } from '../memo.ts';
import type { Sender } from './senders.ts';

/** What one sender asked of one URL. */
export interface Visited {
  path: string;
  hits: number;
  bytes: number;
  firstDay: number;
  lastDay: number;
}

export interface Visitor extends Sender {
  hits: number;
  bytes: number;
  /** Null where no address was checked. */
  unverified: number | null;
  byDay: Map<number, number>;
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
  return {
    path: a.path,
    hits: a.hits + b.hits,
    bytes: a.bytes + b.bytes,
    firstDay: Math.min(a.firstDay, b.firstDay),
    lastDay: Math.max(a.lastDay, b.lastDay),
  };
}

function mergeVisitors(a: Visitor, b: Visitor): Visitor {
  const byDay = new Map(a.byDay);
  for (const [day, hits] of b.byDay) byDay.set(day, getOrCreate(byDay, day, () => 0) + hits);
  return {
    ...a,
    hits: a.hits + b.hits,
    bytes: a.bytes + b.bytes,
    unverified: a.unverified === null ? b.unverified : a.unverified + (b.unverified ?? 0),
    byDay,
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
