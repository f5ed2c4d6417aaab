import { MAX_URL_BYTES } from '../../base/limits.ts';
import { InvalidUrlError, parseAddress, tryParseAddress, type Address } from './url.ts';

// A plain host name needs no IDNA or IP address handling, so it is valid as it stands.
const PLAIN_ORIGIN = /https?:\/\/(?:(?!xn--)[a-z\d-]+\.)*(?!xn--)[a-z][a-z\d-]*(?=\/)/;
// Characters that the URL step leaves alone in both path and query. A slash before a dot might
// start a dot segment, and so might an escaped dot.
const PLAIN_PATH = /(?:[\w!$&(-.:;=?@~]+|\/(?!\.)|%(?!2E)[\dA-F]{2})*/;
// One search for both, since starting one costs as much as running it.
const PLAIN_URL = new RegExp(`(?:${PLAIN_ORIGIN.source}|(?=/))${PLAIN_PATH.source}`, 'y');

/** Where the path starts in a URL that is already in request form, or -1 where it may not be. */
export function plainPathStart(url: string): number {
  if (url.length > MAX_URL_BYTES) return -1;
  PLAIN_URL.lastIndex = 0;
  if (!PLAIN_URL.test(url) || PLAIN_URL.lastIndex !== url.length) return -1;
  return url.startsWith('/') ? 0 : url.indexOf('/', 'https://'.length);
}

/** The same as `parseAddress(url).path`, but most URLs skip the costly `new URL`. */
export function requestPath(url: string): string {
  const start = plainPathStart(url);
  return start < 0 ? parseAddress(url).path : url.slice(start);
}

/** The same as `tryParseAddress`, with the same short cut. */
export function tryQuickAddress(url: string): Address | InvalidUrlError {
  const start = plainPathStart(url);
  return start < 0 ? tryParseAddress(url) : { site: url.slice(0, start), path: url.slice(start) };
}
