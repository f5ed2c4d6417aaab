import { getOrCreate } from '../../base/memo.ts';
import type { Crawler } from '../readings/types.ts';
import { aiCrawlers } from './data/ai.ts';
import { googleCrawlers } from './data/google.ts';
import { longTail } from './data/long-tail.ts';
import { searchCrawlers } from './data/search.ts';
import { toolCrawlers } from './data/tools.ts';
import { PURPOSES, type CatalogueEntry, type KnownCrawler, type Purpose } from './types.ts';

function toCrawler({ fallbacks = [], ...entry }: CatalogueEntry): KnownCrawler {
  return { tokens: [entry.name, ...fallbacks], reading: 'standard', ...entry };
}

/** Operators' pages change: docs/crawlers.md says when these facts were gathered. */
export const catalogue: readonly KnownCrawler[] = [
  ...googleCrawlers,
  ...searchCrawlers,
  ...aiCrawlers,
  ...toolCrawlers,
  ...longTail,
].map(toCrawler);

const byName = new Map(
  catalogue.flatMap((crawler) =>
    [crawler.name, ...(crawler.aliases ?? [])].map(
      (name) => [name.toLowerCase(), crawler] as const,
    ),
  ),
);

/** The catalogue's crawler of exactly this name or alias, in any letter case. */
export function lookUp(name: string): KnownCrawler | undefined {
  return byName.get(name.toLowerCase());
}

export function isKnown(crawler: Crawler): crawler is KnownCrawler {
  return 'purpose' in crawler;
}

export function nameOf(crawler: Crawler): string {
  return isKnown(crawler) ? crawler.name : (crawler.tokens[0] ?? '*');
}

/** A name that only says whether pages may be used for training. */
export function isTrainingSwitch(crawler: Crawler): boolean {
  return isKnown(crawler) && Boolean(crawler.fetchesNothing);
}

export function isAiCrawler(crawler: Crawler | undefined): boolean {
  return crawler !== undefined && isKnown(crawler) && /^ai-|^user-fetch/.test(crawler.purpose);
}

/** Brave has none: it only follows Googlebot's. */
export function hasOwnToken(crawler: Crawler): boolean {
  return nameOf(crawler).startsWith(crawler.tokens[0] ?? '*');
}

/** The crawler whose own token this is. Unlike `lookUp` it takes no alias, as no crawler would. */
export function ownerOf(token: string): KnownCrawler | undefined {
  const crawler = lookUp(token);
  return crawler?.tokens[0]?.toLowerCase() === token.toLowerCase() ? crawler : undefined;
}

/** Listed names include ordinary words, such as `Code` and `Spider`, that any header might hold. */
export function hasOrdinaryName({ fromList, name }: KnownCrawler): boolean {
  return Boolean(fromList) && !/.(?:bot|crawler|spider|agent)|\w-\w/i.test(name);
}

const PURPOSE_ORDER = Object.keys(PURPOSES);

const listed = catalogue.toSorted(
  (a, b) =>
    PURPOSE_ORDER.indexOf(a.purpose) - PURPOSE_ORDER.indexOf(b.purpose) ||
    Number(b.wellKnown ?? false) - Number(a.wellKnown ?? false),
);

/** The crawlers whose name or operator holds the query, by purpose and with the well-known first. */
export function searchCatalogue(query: string): KnownCrawler[] {
  const wanted = query.trim().toLowerCase();
  return listed.filter(({ name, operator = '', aliases = [] }) =>
    [name, operator, ...aliases].some((text) => text.toLowerCase().includes(wanted)),
  );
}

interface Members {
  named: readonly KnownCrawler[];
  leftOut: readonly KnownCrawler[];
}

const membersOf = new Map<Purpose, Members>();

/** Parsers that match part of a name would take `Spider` to mean Baiduspider too. */
function isPartOfAnother(crawler: KnownCrawler): boolean {
  const name = crawler.name.toLowerCase();
  return (
    hasOrdinaryName(crawler) &&
    catalogue.some(
      (other) => other.purpose !== crawler.purpose && other.name.toLowerCase().includes(name),
    )
  );
}

/** The crawlers that blocking a whole purpose names, and the active ones that it is safer to leave out. */
export function crawlersFor(purpose: Purpose): Members {
  return getOrCreate(membersOf, purpose, () => sortOut(purpose));
}

function sortOut(purpose: Purpose): Members {
  const active = searchCatalogue('').filter(
    (crawler) => crawler.purpose === purpose && !crawler.retired,
  );
  const leftOut = active.filter(isPartOfAnother);
  const named = active.filter((crawler) => !leftOut.includes(crawler));
  return { named, leftOut };
}
