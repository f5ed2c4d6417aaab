import { isPublicName, isRelayedPath } from '../core/base/fetch-protocol.ts';

// The relay is no open proxy.

export function siteNameOf({ hostname }: URL): string {
  return hostname.replace(/^www\.|\.+$/g, '');
}

/** Why the relay will not fetch a URL, or null where it will. `earlier` are the URLs that redirected to it. */
export function whyRefused(url: URL, relay: URL, earlier: readonly URL[]): string | null {
  if (!/^https?:$/.test(url.protocol) || url.port !== '')
    return 'The relay fetches only by HTTP or HTTPS, on their usual ports.';
  if (url.username !== '' || url.password !== '')
    return 'The relay sends no user name or password.';
  if (!isPublicName(url) || siteNameOf(url) === siteNameOf(relay))
    return 'The relay fetches only from other public sites, by their names.';
  const isWayHome = earlier.some(
    (each) => each.pathname === '/' && siteNameOf(each) === siteNameOf(url),
  );
  return isWayHome || isRelayedPath(url)
    ? null
    : 'The relay fetches only robots.txt, the home page, llms.txt and sitemaps.';
}
