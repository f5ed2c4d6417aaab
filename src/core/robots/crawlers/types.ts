import type { Message } from '../../base/text/message.ts';
import type { Crawler } from '../readings/types.ts';

/** In the order in which the page lists them. */
export const PURPOSES = {
  search: 'Search engines',
  'ai-training': 'AI training',
  'ai-search': 'AI search',
  'user-fetch': 'User-triggered fetchers',
  ads: 'Ads',
  seo: 'SEO tools',
  preview: 'Link previews',
  tool: 'Archives and tools',
  'ai-other': 'Other AI crawlers',
} as const;

export type Purpose = keyof typeof PURPOSES;

/** What is known of a crawler. A missing field means unknown, never "no". */
interface Facts {
  operator?: string;
  purpose: Purpose;
  /** What the operator says. `not-always` covers "may not", "generally not" and user options. */
  obeys?: 'yes' | 'not-always' | 'no';
  heedsCrawlDelay?: boolean;
  /** The longest Crawl-delay that it heeds, in seconds. */
  maxCrawlDelay?: number;
  /** The operator's own page. */
  source?: string;
  /** The facts rest on other people's reports, not on the operator's own words. */
  secondHand?: boolean;
  /** It comes from the ai.robots.txt project's list. */
  fromList?: boolean;
  note?: Message;
  wellKnown?: boolean;
  /** Nothing fetches under this name. Its rules say which pages may be used for training. */
  fetchesNothing?: boolean;
  retired?: boolean;
  /** The entry that stands for it in a header with a lower version than this. */
  before?: { version: [major: number, minor: number]; name: string };
  /** Product names and header words that mean this crawler but are no tokens. */
  aliases?: string[];
}

export interface KnownCrawler extends Crawler, Facts {
  name: string;
}

/** A catalogue entry. By default its name is its only token, under the `standard` reading. */
export type CatalogueEntry = Facts & Partial<Crawler> & { name: string; fallbacks?: string[] };

/** Entries that share some facts, each given as a name or with facts of its own. */
export function family(
  shared: Omit<CatalogueEntry, 'name'>,
  ...members: (string | (Partial<CatalogueEntry> & { name: string }))[]
): CatalogueEntry[] {
  return members.map((member) => ({
    ...shared,
    ...(typeof member === 'string' ? { name: member } : member),
  }));
}
