import { LimitError } from '../formats/input-error.ts';
import { tryQuickAddress } from '../match/request-path.ts';
import { hostOf, InvalidUrlError } from '../match/url.ts';
import { getOrCreate } from '../memo.ts';
import { detached } from '../text/detached.ts';
import type { Verifier } from './addresses.ts';
import type { LogRequest } from './layouts/layout.ts';
import { OTHER_ROBOTS, remembering, senderOf, type Sender } from './senders.ts';
import { addHits, addTo, totalsOf, type HostTotals, type Visited, type Visitor } from './totals.ts';

/** Why a request was left out of the totals. */
export type Uncounted = 'other-host' | 'too-many-hosts' | 'invalid-url';

const MAX_PAIRS = 5_000_000;
/** Some robots make up a new name for every request. */
const MAX_VISITORS = 2000;
const MAX_HOSTS = 10_000;
const MAX_HEADERS = 10;

interface Counter {
  sender: Sender;
  headers: string[];
  /** The empty host has the requests that name none. */
  byHost: Map<string, Visitor>;
  verifies: ReturnType<Verifier>;
}

function hostIn({ site, target }: LogRequest): string {
  const named = site ?? (target[0] === '/' ? null : target.split('/', 3)[2]);
  return named ? hostOf(named).toLowerCase() : '';
}

function addVisitor({ sender, headers, byHost }: Counter, host: string): Visitor {
  const visitor: Visitor = {
    ...sender,
    headers,
    hits: 0,
    bytes: 0,
    unverified: null,
    byDay: new Map(),
    statuses: new Map(),
    pages: new Map(),
    unverifiedPages: new Map(),
  };
  byHost.set(host, visitor);
  return visitor;
}

/** The totals of some logs, for each host. Its size follows the distinct URLs, and it keeps no visitor's address. */
export class Traffic {
  /** The hits for each host that the logs name. */
  readonly hosts = new Map<string, number>();
  private readonly counters = new Map<string, Counter>();
  private pairs = 0;

  /** Requests that name no host count for every host. */
  totalsFor(host: string): HostTotals {
    const keys = [...new Set([host, ''])];
    return totalsOf(
      host,
      [...this.counters.values()].flatMap(({ byHost }) =>
        keys.flatMap((key) => byHost.get(key) ?? []),
      ),
    );
  }

  /** The hosts that the logs name, the busiest first. */
  rankedHosts(): string[] {
    return [...this.hosts].sort(([, a], [, b]) => b - a).map(([host]) => host);
  }

  /** Returns the function that counts a request. What it remembers of addresses goes with it. */
  counter(verifier: Verifier, onlyHost: string): (request: LogRequest) => Uncounted | null {
    const byName = this.counters;
    const counterOf = remembering((header): Counter => {
      const found = senderOf(header === '' ? null : header);
      const isTooMany = found.kind === 'robot' && byName.size >= MAX_VISITORS;
      const sender =
        isTooMany && !byName.has(`robot ${found.name.toLowerCase()}`) ? OTHER_ROBOTS : found;
      const counter = getOrCreate(
        byName,
        `${sender.kind} ${sender.name.toLowerCase()}`,
        (): Counter => ({
          sender,
          headers: [],
          byHost: new Map(),
          verifies: verifier(sender.name),
        }),
      );
      const { headers } = counter;
      if (headers.length < MAX_HEADERS && !headers.includes(header)) headers.push(detached(header));
      return counter;
    });
    return (request) => {
      const host = hostIn(request);
      if (host !== '') {
        const hits = this.hosts.get(host);
        const isKept = hits !== undefined || this.hosts.size < MAX_HOSTS || host === onlyHost;
        if (isKept)
          this.hosts.set(hits === undefined ? detached(host) : host, (hits ?? 0) + request.hits);
        if (onlyHost !== '' && host !== onlyHost) return 'other-host';
        if (!isKept) return 'too-many-hosts';
      }
      return this.count(request, host, counterOf(request.header ?? '')) ? null : 'invalid-url';
    };
  }

  private count(
    { target, address, day, status, hits, bytes }: LogRequest,
    host: string,
    counter: Counter,
  ): boolean {
    const visitor = counter.byHost.get(host) ?? addVisitor(counter, detached(host));
    if (visitor.crawler) {
      const { verifies } = counter;
      const isChecked = verifies !== null && address !== null;
      const isUnverified = isChecked && !verifies(address);
      const pages = isUnverified ? visitor.unverifiedPages : visitor.pages;
      const page = pages.get(target) ?? this.addPage(pages, detached(target), status ?? 0);
      if (!page) return false;
      if (isChecked) visitor.unverified = (visitor.unverified ?? 0) + (isUnverified ? hits : 0);
      addHits(page, status ?? 0, hits);
      page.bytes += bytes;
      if (day !== null && day < page.firstDay) page.firstDay = day;
      if (day !== null && day > page.lastDay) page.lastDay = day;
    }
    visitor.hits += hits;
    visitor.bytes += bytes;
    if (status !== null) addTo(visitor.statuses, status, hits);
    if (day === null) return true;
    const totals = getOrCreate(visitor.byDay, day, () => ({
      hits: 0,
      clientErrors: 0,
      serverErrors: 0,
    }));
    totals.hits += hits;
    if (status !== null && status >= 400 && status < 600)
      totals[status < 500 ? 'clientErrors' : 'serverErrors'] += hits;
    return true;
  }

  private addPage(pages: Visitor['pages'], target: string, status: number): Visited | null {
    const address = tryQuickAddress(target);
    if (address instanceof InvalidUrlError) return null;
    if (++this.pairs > MAX_PAIRS)
      throw new LimitError(
        'The logs have more than the limit of 5,000,000 distinct pairs of crawler and URL. Give fewer days.',
      );
    const page = {
      path: address.path,
      hits: 0,
      bytes: 0,
      firstDay: NEVER,
      lastDay: -NEVER,
      status,
      otherStatuses: null,
    };
    pages.set(target, page);
    return page;
  }
}

/** Past any day, and small enough for an engine to keep unboxed. */
export const NEVER = 2 ** 29;
