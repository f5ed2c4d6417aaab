import { InputError } from '../../base/input-error.ts';
import { groupBy, memoize } from '../../base/memo.ts';
import { isFullUrl } from '../syntax/field-values.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { hostOf, InvalidUrlError, tryParseAddress } from './url.ts';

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
  if (site === '') throw new InputError('Enter a domain, such as example.com.');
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

const DELIVERY_HOST =
  /cdn|^(?:static|assets?|media|files|img|images|sitemaps?|storage|s3)\d*[.-].*\.|\.(?:amazonaws\.com|googleapis\.com|cloudfront\.net|windows\.net|azureedge\.net|digitaloceanspaces\.com|akamai\w*\.net|fastly\.net|r2\.dev)$/;

/** A CDN or a storage service, which serves a site's files and is not the site. */
export function isDeliveryHost(site: string): boolean {
  return DELIVERY_HOST.test(hostOf(site));
}

const PREVIEW_HOST =
  /(?:^|[.-])(?:staging|stage|stg|preview|preprod|dev|test|uat|qa|sandbox)\d*[.-].*\.|\.(?:vercel\.app|netlify\.app|pages\.dev|workers\.dev|herokuapp\.com|onrender\.com|azurewebsites\.net|amplifyapp\.com|web\.app|wpengine(?:powered)?\.com|kinsta\.cloud|pantheonsite\.io|webflow\.io|ngrok[\w-]*\.\w+)$|^(?:localhost|127\.[\d.]+)(?::|$)/;

export function looksLikePreview(site: string): boolean {
  return PREVIEW_HOST.test(hostOf(site));
}

export function siteOf({ site }: { site?: string }, file: RobotsFile): Site | null {
  return site
    ? { origin: site, line: null }
    : (sitemapSites(file).find(({ origin }) => !isDeliveryHost(origin)) ?? null);
}

/** Whether an address's site is not the draft's. A bare path is on every site. */
export function isElsewhere(other: string, site: Site | null): boolean {
  return site !== null && other !== '' && hostOf(other) !== hostOf(site.origin);
}

/** A site's owner writes its URLs with and without `www.`, and means the same. */
export function isSameSite(a: string, b: string): boolean {
  return hostOf(a).replace(/^www\./, '') === hostOf(b).replace(/^www\./, '');
}
