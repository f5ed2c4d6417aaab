import { LimitError } from '../../base/input-error.ts';
import { addTo, getOrCreate } from '../../base/memo.ts';
import { detached } from '../../base/text/encoding.ts';
import { tryQuickAddress } from '../../robots/match/request-path.ts';
import { hostOf, InvalidUrlError } from '../../robots/match/url.ts';
import type { Origin, Verifier } from './addresses.ts';
import type { LogRequest } from './layouts/layout.ts';
import { noteBrowser, noteStranger, settledOrigin, type Sightings } from './proxies.ts';
import { loggedSender, OTHER_ROBOTS, remembering, type Sender } from './senders.ts';
import { addDailyHits } from './totals.ts';
import {
  addHits,
  addPages,
  addSums,
  addToDay,
  emptyDay,
  emptyTally,
  NEVER,
  totalsOf,
  type HostTotals,
  type Tally,
  type Visited,
} from './totals.ts';

/** Why a request was left out of the totals. */
export type Uncounted = 'other-host' | 'invalid-url';

const MAX_PAIRS = 5_000_000;
/** Some robots make up a new name for every request. */
const MAX_ROBOTS = 2000;
const MAX_HOSTS = 10_000;
const MAX_HEADERS = 10;

const TOO_MANY_ROBOTS = `Only the 2,000 busiest unknown bots are listed, and the rest count as “${OTHER_ROBOTS.name}”.`;
const TOO_MANY_HOSTS =
  'Only the 10,000 busiest hosts are kept, and requests for the rest are left out.';

/** So many requests are evidence enough of what their addresses are. */
const MAX_DOUBTFUL = 100_000;

/** A crawler's request from a stranger, who may yet turn out to be a proxy. */
export interface Doubtful {
  request: LogRequest;
  host: string;
  origin: Origin;
}

interface Counter {
  sender: Sender;
  headers: string[];
  /** The empty host has the requests that name none. */
  byHost: Map<string, Map<Origin, Tally>>;
}

function keyOf({ kind, name }: Sender): string {
  return `${kind} ${name.toLowerCase()}`;
}

function talliesOf({ byHost }: Counter): Tally[] {
  return [...byHost.values()].flatMap((byOrigin) => [...byOrigin.values()]);
}

function tallyIn({ byHost }: Counter, host: string, origin: Origin): Tally {
  let byOrigin = byHost.get(host);
  if (!byOrigin) byHost.set(detached(host), (byOrigin = new Map<Origin, Tally>()));
  return byOrigin.get(origin) ?? getOrCreate(byOrigin, origin, emptyTally);
}

function addHeader({ headers }: Counter, header: string): void {
  if (headers.length < MAX_HEADERS && !headers.includes(header)) headers.push(detached(header));
}

/** All but the largest. Of equals the newest stays, since it has had the least time to grow. */
function smallest<Item>(sized: [Item, number][], kept: number): Item[] {
  return sized
    .reverse()
    .sort(([, a], [, b]) => b - a)
    .slice(kept)
    .map(([item]) => item);
}

/** A URL with no hits yet. Null where it is not valid. */
export function emptyPage(target: string, status: number): Visited | null {
  const address = tryQuickAddress(target);
  if (address instanceof InvalidUrlError) return null;
  const path = address.path === target ? target : address.path;
  return {
    path,
    hits: 0,
    bytes: 0,
    firstDay: NEVER,
    lastDay: -NEVER,
    status,
    otherStatuses: null,
    dailyHits: null,
  };
}

/** The totals of some logs, for each host. Its size follows the distinct URLs, and it keeps no visitor's address. */
export class Traffic {
  /** The hits for each host that the logs name. */
  readonly hosts = new Map<string, number>();
  readonly counters = new Map<string, Counter>();
  /** The limits that have cost it some detail, in words. */
  readonly cautions = new Set<string>();
  /** Of crawler and URL. */
  pairs = 0;
  /** These wait for `settle`. */
  doubtful: Doubtful[] = [];

  /** With `keepsDays`, it counts each URL's hits by day. */
  constructor(private readonly keepsDays = false) {}

  /** Requests that name no host count for every host. */
  totalsFor(host: string): HostTotals {
    const keys = [...new Set([host, ''])];
    return totalsOf(
      host,
      [...this.counters.values()].flatMap(({ sender, headers, byHost }) => {
        const tallies = keys.flatMap((key) => [...(byHost.get(key) ?? [])]);
        return tallies.length > 0 ? { sender, headers, tallies } : [];
      }),
      this.keepsDays,
    );
  }

  /** The hosts that the logs name, the busiest first. */
  rankedHosts(): string[] {
    return [...this.hosts].sort(([, a], [, b]) => b - a).map(([host]) => host);
  }

  /** Adds a copy of another's totals. */
  merge(other: Traffic): void {
    for (const [host, hits] of other.hosts) addTo(this.hosts, host, hits);
    for (const counter of other.counters.values()) this.addCounter(counter.sender, counter);
    this.countPairs();
  }

  /** Whether the two stay under the limits on names together, so that merging equals counting on. */
  hasRoomFor({ counters, hosts }: Traffic): boolean {
    return (
      this.counters.size + counters.size < MAX_ROBOTS * 2 &&
      this.hosts.size + hosts.size < MAX_HOSTS * 2
    );
  }

  /** Keeps the busiest robots and hosts, and `keptHost`. */
  trim(keptHost = ''): void {
    const robots = [...this.counters.values()]
      .filter(({ sender }) => sender.kind === 'robot' && sender.crawler)
      .map((counter): [Counter, number] => [
        counter,
        talliesOf(counter).reduce((sum, { hits }) => sum + hits, 0),
      ]);
    for (const counter of smallest(robots, MAX_ROBOTS)) {
      this.counters.delete(keyOf(counter.sender));
      this.addCounter(OTHER_ROBOTS, counter);
      this.cautions.add(TOO_MANY_ROBOTS);
    }
    const dropped = smallest(
      [...this.hosts].filter(([host]) => host !== keptHost),
      MAX_HOSTS,
    );
    for (const host of dropped) this.hosts.delete(host);
    if (dropped.length > 0) this.cautions.add(TOO_MANY_HOSTS);
    for (const { byHost } of this.counters.values())
      for (const host of byHost.keys())
        if (host !== '' && !this.hosts.has(host)) byHost.delete(host);
    this.countPairs();
  }

  get unnamedHits(): number {
    let unnamed = 0;
    for (const { byHost } of this.counters.values())
      for (const { hits } of byHost.get('')?.values() ?? []) unnamed += hits;
    return unnamed;
  }

  /** Counts every request as one that names no host. */
  dropHosts(): void {
    this.hosts.clear();
    for (const counter of this.counters.values())
      for (const [host, byOrigin] of counter.byHost)
        if (host !== '' && counter.byHost.delete(host)) this.addTallies(counter, '', byOrigin);
  }

  /** Returns the function that counts a request. What it remembers of addresses goes with it. */
  counter(
    verifier: Verifier,
    onlyHost: string,
    sightings: Sightings,
  ): (request: LogRequest) => Uncounted | null {
    const identify = (header: string): { counter: Counter; originOf: ReturnType<Verifier> } => {
      const counter = this.counterOf(loggedSender(detached(header)));
      addHeader(counter, header);
      return { counter, originOf: verifier(counter.sender.name) };
    };
    let identified = remembering(identify);
    const hostAt = remembering((site) => detached(hostOf(site).toLowerCase()));
    return (request) => {
      // Twice the limit leaves a newcomer time to show that it is busy.
      if (this.counters.size > MAX_ROBOTS * 2 || this.hosts.size > MAX_HOSTS * 2) {
        this.trim(onlyHost);
        identified = remembering(identify);
      }
      const { target, address } = request;
      const site = request.site ?? (target[0] === '/' ? null : target.split('/', 3)[2]);
      const host = site ? hostAt(site) : '';
      if (host !== '') addTo(this.hosts, host, request.hits);
      if (host !== '' && onlyHost !== '' && host !== onlyHost) return 'other-host';
      const { counter, originOf } = identified(request.header ?? '');
      const origin = originOf?.(address, request.forwarded) ?? 'unchecked';
      if (address !== null && counter.sender.kind === 'browser') noteBrowser(sightings, address);
      const isStranger = address !== null && (origin === 'other' || origin === 'claimed');
      if (!isStranger || !noteStranger(sightings, address, counter.sender))
        return this.count(request, counter, host, origin) ? null : 'invalid-url';
      if (!emptyPage(target, 0)) return 'invalid-url';
      if (this.doubtful.push({ request, host, origin }) > MAX_DOUBTFUL) this.settle(sightings);
      return null;
    };
  }

  /** Counts the requests that waited to see what else their addresses carry. */
  settle(sightings: Sightings): void {
    for (const { request, host, origin } of this.doubtful.splice(0)) {
      const counter = this.counterOf(loggedSender(request.header ?? ''));
      this.count(request, counter, host, settledOrigin(sightings, request, origin));
    }
  }

  counterOf(sender: Sender): Counter {
    return getOrCreate(this.counters, keyOf(sender), (): Counter => ({
      sender,
      headers: [],
      byHost: new Map(),
    }));
  }

  private addCounter(sender: Sender, { headers, byHost }: Counter): void {
    const counter = this.counterOf(sender);
    for (const header of headers) addHeader(counter, header);
    for (const [host, byOrigin] of byHost) this.addTallies(counter, host, byOrigin);
  }

  private addTallies(counter: Counter, host: string, added: Iterable<[Origin, Tally]>): void {
    for (const [origin, tally] of added) {
      const own = tallyIn(counter, host, origin);
      addSums(own, tally);
      if (counter.sender.crawler) addPages(own.pages, tally.pages, this.keepsDays);
    }
  }

  private count(
    { target, day, status, hits, bytes }: LogRequest,
    counter: Counter,
    host: string,
    origin: Origin,
  ): boolean {
    const tally = tallyIn(counter, host, origin);
    let page: Visited | null = null;
    if (counter.sender.crawler) {
      page = tally.pages.get(target) ?? null;
      if (!page) {
        if (!(page = emptyPage(target, status ?? 0))) return false;
        tally.pages.set(target, page);
        this.setPairs(this.pairs + 1);
      }
      if (this.keepsDays && day !== null) addDailyHits(page, day, hits);
      addHits(page, status ?? 0, hits);
      page.bytes += bytes;
      if (day !== null && day < page.firstDay) page.firstDay = day;
      if (day !== null && day > page.lastDay) page.lastDay = day;
    }
    tally.hits += hits;
    tally.bytes += bytes;
    if (status !== null) addTo(tally.statuses, status, hits);
    if (day === null) return true;
    const totals = tally.byDay.get(day) ?? getOrCreate(tally.byDay, day, emptyDay);
    addToDay(totals, page, status, hits);
    return true;
  }

  private countPairs(): void {
    const tallies = [...this.counters.values()].flatMap(talliesOf);
    this.setPairs(tallies.reduce((sum, { pages }) => sum + pages.size, 0));
  }

  private setPairs(pairs: number): void {
    if ((this.pairs = pairs) > MAX_PAIRS)
      throw new LimitError(
        'The logs have more than the limit of 5,000,000 distinct pairs of crawler and URL. Give fewer days.',
      );
  }
}
