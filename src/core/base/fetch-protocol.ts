// How a server fetches for the page that it serves. The local server and the relay both speak this.
// The page POSTs `{ site, request }`, and gets one line of JSON followed by the site's bytes.

export const FETCH_PATH = '/fetch';

/** Tells the page that its server fetches for it. */
export const FETCH_META = `<meta name="robots-workbench-fetch" content="${FETCH_PATH}">`;
export const RELAY_META = FETCH_META.replace('>', ' data-relay>');

export function withFetchMeta(html: string, meta = FETCH_META): string {
  return html.replace('<title>', `${meta}\n    <title>`);
}

/** A page that can fetch for its user must not be clicked through another site's frame. */
export const NO_FRAMING = new Map([
  ['content-security-policy', "frame-ancestors 'none'"],
  ['x-frame-options', 'DENY'],
]);

/** A site's body is never sent under that site's own content type. */
export const ANSWER_HEADERS = {
  'content-type': 'application/octet-stream',
  'cache-control': 'no-store',
  'x-content-type-options': 'nosniff',
};

const LOCAL_NAME =
  /\.(?:localhost|local|localdomain|internal|intranet|private|lan|home|corp|arpa|onion)$/;

/** `URL` has turned every spelling of an IP address into the usual one. */
export function isPublicName({ hostname }: URL): boolean {
  const name = hostname.replace(/\.+$/, '');
  return name.includes('.') && !/^[\d.]+$|^\[/.test(name) && !LOCAL_NAME.test(name);
}

const SITEMAP = /\/(?=[^/]*sitemap)(?:[\w.~-]|%[89a-f][\da-f])*\.xml(?:\.gz)?$/i;
const NUMBERS = /^(?:\?\w{1,20}=\d{1,20}(?:&\w{1,20}=\d{1,20}){0,4})?$/;

/** The only files that the relay fetches. */
export function isRelayedPath({ pathname, search }: URL): boolean {
  return ['/', '/robots.txt', '/llms.txt'].includes(pathname)
    ? search === ''
    : SITEMAP.test(pathname) && NUMBERS.test(search);
}
