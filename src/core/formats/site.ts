import { hostOf, InvalidUrlError, tryParseAddress } from '../match/url.ts';
import { groupBy, memoize } from '../memo.ts';
import { isFullUrl } from '../syntax/field-values.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import type { Case } from './case.ts';
import { InputError } from './input-error.ts';

/** The site that a draft is for. */
export interface Site {
  /** Such as `https://shop.example`. */
  origin: string;
  /** The Sitemap line that it is taken from, where no one has said. */
  line: number | null;
}

/** The origin of any address on a site. Throws where it names none. */
export function originOf(typed: string): string {
  const address = tryParseAddress(typed);
  if (address instanceof InvalidUrlError) throw new InputError(address.message);
  const { site } = address;
  if (site === '') throw new InputError('Type a site’s address, such as example.com.');
  const scheme = /^(?:localhost|127\.[\d.]+|\[::1\])(?::\d+)?$/.test(site) ? 'http' : 'https';
  return site.includes('://') ? site : `${scheme}://${site}`;
}

/** The first Sitemap line for each origin, the most frequent origin first. */
export const sitemapSites = memoize((file: RobotsFile): Site[] => {
  const lines = file.lines.filter(({ key, value }) => key === 'sitemap' && isFullUrl(value));
  return [...groupBy(lines, ({ value }) => new URL(value).origin)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([origin, [first]]) => ({ origin, line: first?.number ?? null }));
});

export function siteOf({ site }: Pick<Case, 'site'>, file: RobotsFile): Site | null {
  return site ? { origin: site, line: null } : (sitemapSites(file)[0] ?? null);
}

/** Whether an address's site is not the draft's. A bare path is on every site. */
export function isElsewhere(other: string, site: Site | null): boolean {
  return site !== null && other !== '' && hostOf(other) !== hostOf(site.origin);
}

/** A site's owner writes its URLs with and without `www.`, and means the same. */
export function isSameSite(a: string, b: string): boolean {
  return hostOf(a).replace(/^www\./, '') === hostOf(b).replace(/^www\./, '');
}
