import type { Crawler } from '../readings/types.ts';
import { aiCrawlers } from './data/ai.ts';
import { googleCrawlers } from './data/google.ts';
import { longTail } from './data/long-tail.ts';
import { searchCrawlers } from './data/search.ts';
import { toolCrawlers } from './data/tools.ts';
import type { CatalogueEntry, KnownCrawler } from './types.ts';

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
