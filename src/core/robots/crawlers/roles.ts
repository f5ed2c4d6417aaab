import { isProvable } from '../readings/index.ts';
import type { Crawler } from '../readings/types.ts';
import { isKnown } from './catalogue.ts';

/** What a site gets from a crawler, and so stands to lose. */
export type Role =
  | 'web-search'
  | 'image-search'
  | 'video-search'
  | 'product-listings'
  | 'ads'
  | 'link-previews'
  | 'ai-search';

/** Operators name their specialised crawlers after what they fetch. */
function searchRoleOf(name: string): Role {
  if (/images?$/i.test(name)) return 'image-search';
  if (/video$/i.test(name)) return 'video-search';
  return /^storebot/i.test(name) ? 'product-listings' : 'web-search';
}

/** Null for a crawler that brings a site no visitors, or that no rule would stop. */
export function roleOf(crawler: Crawler): Role | null {
  if (!isKnown(crawler) || crawler.retired || crawler.fromList || crawler.obeys === 'no')
    return null;
  switch (crawler.purpose) {
    case 'search':
      return searchRoleOf(crawler.name);
    case 'preview':
      return 'link-previews';
    case 'ads':
    case 'ai-search':
      return crawler.purpose;
    default:
      return null;
  }
}

/** A program that anyone can run, such as Wget, and not a service that crawls the web. */
export function isLibrary(crawler: Crawler): boolean {
  return !isProvable(crawler);
}

/** Files that list URLs for other crawlers than a search engine's main one, and who fetches them. */
export const LISTING_CRAWLERS = {
  products: ['Storebot-Google'],
  images: ['Googlebot-Image'],
  llms: ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot'],
};

export type Listing = keyof typeof LISTING_CRAWLERS;

export const LISTINGS = Object.keys(LISTING_CRAWLERS) as Listing[];
