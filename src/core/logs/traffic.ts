import { LimitError } from '../formats/input-error.ts';
import { tryQuickAddress } from '../match/request-path.ts';
import { hostOf, InvalidUrlError } from '../match/url.ts';
import { getOrCreate } from '../memo.ts';
import { detached } from '../text/detached.ts';
import type { Verifier } from './addresses.ts';
import type { LogRequest } from './layouts/layout.ts';
import { OTHER_ROBOTS, remembering, senderOf, type Sender } from './senders.ts';

/** What one sender asked of one URL. */
export interface Visited {
  path: string;
  /** These four leave out the requests from outside the operator's addresses. */
  hits: number;
  bytes: number;
  firstDay: number;
  lastDay: number;
  unverified: number;
}

export interface Visitor extends Sender {
  hits: number;
  bytes: number;
  /** Null where no address was checked. */
  unverified: number | null;
  byDay: Map<number, number>;
  /** By target as logged. Empty for browsers. */
  pages: Map<string, Visited>;
  /** The first few of its user-agent strings. */
  headers: string[];
}

const MAX_PAIRS = 5_000_000;
/** Some robots make up a new name for every request. */
const MAX_VISITORS = 2000;
const MAX_HOSTS = 100;
const MAX_HEADERS = 10;

interface Counter {
  visitor: Visitor;
  verifies: ReturnType<Verifier>;
}

function hostIn({ site, target }: LogRequest): string | null {
  const named = site ?? (target[0] === '/' ? null : target.split('/', 3)[2]);
  return named ? hostOf(named).toLowerCase() : null;
}

/** The totals of some logs. Its size follows the distinct URLs, and it keeps no visitor's address. */
export class Traffic {
  readonly visitors: Visitor[] = [];
  readonly hosts = new Map<string, number>();
  private pairs = 0;

  /** Returns the function that counts a request. What it remembers of addresses goes with it. */
  counter(
    verifier: Verifier,
    onlyHost: string,
  ): (request: LogRequest) => 'for another host' | 'no web address' | null {
    const byName = new Map<string, Counter>();
    const counterOf = remembering((header): Counter => {
      const found = senderOf(header === '' ? null : header);
      const isTooMany = found.kind === 'robot' && byName.size >= MAX_VISITORS;
      const sender =
        isTooMany && !byName.has(`robot ${found.name.toLowerCase()}`) ? OTHER_ROBOTS : found;
      const counter = getOrCreate(byName, `${sender.kind} ${sender.name.toLowerCase()}`, () => {
        const totals = { hits: 0, bytes: 0, unverified: null, byDay: new Map(), pages: new Map() };
        const visitor: Visitor = { ...sender, ...totals, headers: [] };
        this.visitors.push(visitor);
        return { visitor, verifies: verifier(sender.name) };
      });
      const { headers } = counter.visitor;
      if (headers.length < MAX_HEADERS && !headers.includes(header)) headers.push(detached(header));
      return counter;
    });
    return (request) => {
      const host = hostIn(request);
      if (host !== null) {
        if (this.hosts.size < MAX_HOSTS || this.hosts.has(host))
          this.hosts.set(
            this.hosts.has(host) ? host : detached(host),
            (this.hosts.get(host) ?? 0) + request.hits,
          );
        if (onlyHost !== '' && host !== onlyHost) return 'for another host';
      }
      return this.count(request, counterOf(request.header ?? '')) ? null : 'no web address';
    };
  }

  private count(
    { target, address, day, hits, bytes }: LogRequest,
    { visitor, verifies }: Counter,
  ): boolean {
    if (visitor.crawler) {
      const page = visitor.pages.get(target) ?? this.addPage(visitor, detached(target));
      if (!page) return false;
      const isChecked = verifies !== null && address !== null;
      const unverified = isChecked && !verifies(address) ? hits : 0;
      if (isChecked) visitor.unverified = (visitor.unverified ?? 0) + unverified;
      page.unverified += unverified;
      if (unverified === 0) {
        page.hits += hits;
        page.bytes += bytes;
        if (day !== null && day < page.firstDay) page.firstDay = day;
        if (day !== null && day > page.lastDay) page.lastDay = day;
      }
    }
    visitor.hits += hits;
    visitor.bytes += bytes;
    if (day !== null) visitor.byDay.set(day, (visitor.byDay.get(day) ?? 0) + hits);
    return true;
  }

  private addPage({ pages }: Visitor, target: string): Visited | null {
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
      unverified: 0,
      firstDay: NEVER,
      lastDay: -NEVER,
    };
    pages.set(target, page);
    return page;
  }
}

/** Past any day, and small enough for an engine to keep unboxed. */
export const NEVER = 2 ** 29;
