import { existsSync, statSync } from 'node:fs';
import { clip, formatNumber } from '../core/base/text/words.ts';
import { MAX_PAGES } from '../core/evidence/site/check-site.ts';
import { DEFAULT_PAGES } from '../core/evidence/site/read-pages.ts';
import { originOf } from '../core/robots/match/site.ts';
import { parseAddress } from '../core/robots/match/url.ts';
import { crawlersNamed, isAddress } from './input.ts';

export type SiteFlags = Partial<Record<'site' | 'pages', string> & Record<'page' | 'as', string[]>>;

/** The site whose pages are to be checked. */
export interface SiteChoice {
  /** A URL, or else a folder. */
  place: string;
  isFolder: boolean;
  options: { pages: string[]; maxPages: number; agents: string[]; now: number };
}

/** A URL on a site, which may be typed with no scheme. */
export function siteUrlOf(typed: string): string {
  return isAddress(typed) ? typed : originOf(typed) + parseAddress(typed).path;
}

function maxPagesOf({ pages, page = [] }: SiteFlags, isFolder: boolean): number {
  if (pages === undefined)
    return isFolder ? MAX_PAGES : Math.min(MAX_PAGES, DEFAULT_PAGES + page.length);
  if (!/^\d+$/.test(pages) || Number(pages) < 1 || Number(pages) > MAX_PAGES)
    throw new Error(
      `--pages takes a number from 1 to ${formatNumber(MAX_PAGES)}, not "${clip(pages)}".`,
    );
  if (Number(pages) <= page.length)
    throw new Error(`--pages must be at least ${page.length + 1}: the home page and each --page.`);
  return Number(pages);
}

export function chooseSite(flags: SiteFlags): SiteChoice | null {
  const { site, page: pages = [], as: agents = [] } = flags;
  if (site === undefined) {
    const stray = (['page', 'pages', 'as'] as const).find((name) => flags[name] !== undefined);
    if (stray) throw new Error(`--${stray} can only be used with --site.`);
    return null;
  }
  const isFolder = !isAddress(site) && existsSync(site) && statSync(site).isDirectory();
  if (!isFolder && !isAddress(site) && !/^[^./\\:]+(?:\.[^./\\]+)*[.:][\w-]+\/?$/.test(site))
    throw new Error(
      `--site takes a site's URL or a folder, and there is no folder "${clip(site)}".`,
    );
  if (isFolder && agents.length > 0)
    throw new Error('--as needs a live site, because a folder has no server to ask.');
  crawlersNamed(agents, '--as');
  return {
    place: isFolder ? site : siteUrlOf(site),
    isFolder,
    options: { pages, maxPages: maxPagesOf(flags, isFolder), agents, now: Date.now() },
  };
}
