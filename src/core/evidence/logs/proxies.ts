import { detached } from '../../base/text/encoding.ts';
import { isSearchEngine } from '../../effects/access/site-blocks.ts';
import { isKnown } from '../../robots/crawlers/catalogue.ts';
import type { Origin } from './addresses.ts';
import type { LogRequest } from './layouts/layout.ts';
import type { Sender } from './senders.ts';

// A proxy that is on no list shows by what it carries: no one else is a browser and two search engines.

/** Past this, only the addresses that crawlers have used are noted, so that memory stays bounded. */
const MAX_ADDRESSES = 200_000;
/** A proxy does not carry so many requests of bots before its first of a browser. */
const MAX_WITHOUT_BROWSER = 300;

/** Who came from the addresses of one file. It is dropped once the file is read. */
export interface Sightings {
  browsers: Set<string>;
  /** The operators of the search crawlers that came from outside their published addresses. */
  engines: Map<string, Set<string>>;
  /** How many requests in a crawler's name each stranger made. */
  strangers: Map<string, number>;
}

export function noSightings(): Sightings {
  return { browsers: new Set(), engines: new Map(), strangers: new Map() };
}

/** Of a list, the nearest. */
function peerIn(address: string): string {
  return address.slice(address.lastIndexOf(',') + 1);
}

export function noteBrowser({ browsers, engines }: Sightings, address: string): void {
  const peer = peerIn(address);
  if (!browsers.has(peer) && (browsers.size < MAX_ADDRESSES || engines.has(peer)))
    browsers.add(detached(peer));
}

function noteEngine({ engines }: Sightings, peer: string, operator: string): void {
  if (!engines.has(peer) && engines.size < MAX_ADDRESSES) engines.set(detached(peer), new Set());
  engines.get(peer)?.add(operator);
}

/** Returns whether the address may yet turn out to be a proxy. */
export function noteStranger(sightings: Sightings, address: string, { crawler }: Sender): boolean {
  const { strangers, browsers } = sightings;
  const peer = peerIn(address);
  if (crawler && isKnown(crawler) && isSearchEngine(crawler))
    noteEngine(sightings, peer, crawler.operator ?? crawler.name);
  const requests = strangers.get(peer) ?? 0;
  if (requests === MAX_WITHOUT_BROWSER) return browsers.has(peer);
  if (strangers.size < MAX_ADDRESSES)
    strangers.set(requests > 0 ? peer : detached(peer), requests + 1);
  return true;
}

export function addSightings(sightings: Sightings, added: Sightings): void {
  for (const [peer, operators] of added.engines)
    for (const operator of operators) noteEngine(sightings, peer, operator);
  for (const peer of added.browsers) noteBrowser(sightings, peer);
}

/** Where a stranger's request came from, once it is known what else its address carries. */
export function settledOrigin(
  { browsers, engines }: Sightings,
  { address, forwarded }: LogRequest,
  origin: Origin,
): Origin {
  const peer = peerIn(address ?? '');
  if (!browsers.has(peer) || (engines.get(peer)?.size ?? 0) < 2) return origin;
  if (origin === 'claimed') return 'published';
  // A proxy that names its client has named a stranger.
  return forwarded === null && peer === address ? 'likely-proxy' : origin;
}
