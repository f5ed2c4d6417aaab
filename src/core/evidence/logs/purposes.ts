import { isKnown } from '../../robots/crawlers/catalogue.ts';
import { roleOf, type Role } from '../../robots/crawlers/roles.ts';
import type { Purpose } from '../../robots/crawlers/types.ts';
import type { Crawler } from '../../robots/readings/types.ts';

const WORDS: Record<Purpose, string> & Partial<Record<Role, string>> = {
  search: 'Web search',
  'image-search': 'Image search',
  'video-search': 'Video search',
  'product-listings': 'Product listings',
  'ai-training': 'AI training',
  'ai-search': 'AI search',
  'user-fetch': 'AI assistant, at a user’s request',
  ads: 'Ads',
  seo: 'SEO tool',
  preview: 'Link previews',
  tool: 'Archive or tool',
  'ai-other': 'AI crawler',
};

/** What a bot is for, in a few words. Null for one that is not in the catalogue. */
export function purposeOf(crawler: Crawler): string | null {
  if (!isKnown(crawler)) return null;
  return WORDS[roleOf(crawler) ?? crawler.purpose] ?? WORDS[crawler.purpose];
}
