/** Files that list URLs for other crawlers than a search engine's main one, and who fetches them. */
export const LISTING_CRAWLERS = {
  products: ['Storebot-Google'],
  images: ['Googlebot-Image'],
  llms: ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot'],
};

export type Listing = keyof typeof LISTING_CRAWLERS;

export const LISTINGS = Object.keys(LISTING_CRAWLERS) as Listing[];
