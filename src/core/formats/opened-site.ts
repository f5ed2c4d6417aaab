import type { Message } from '../text/message.ts';
import type { SiteResponse } from './site-response.ts';

// What `open` hands to the page. Both come from one release, and it is stored nowhere.

export interface OpenedSite {
  response: SiteResponse;
  hasSitemap: boolean;
  /** Why some sitemaps are missing. */
  omissions: Message[];
}

/** Relative to the page. The key keeps other sites from guessing them. */
export function handOverPaths(key: string): { site: string; sitemap: string } {
  return { site: `opened/${key}/site.json`, sitemap: `opened/${key}/sitemap.xml` };
}

export const OPENED_FRAGMENT = '#open.';
