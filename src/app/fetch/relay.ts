import { isRelayedPath } from '../../core/base/fetch-protocol.ts';
import type { Fetcher } from '../../core/evidence/site/fetcher.ts';

/** So that one check stays well within the relay's limit. */
const MAX_SITEMAPS = 20;

/** Sends the relay only what it will fetch. */
export function relayFetcher(relay: Fetcher): Fetcher {
  /** By where it leads, a home page that redirects. The relay follows that, but takes no other page by name. */
  const homes = new Map<string, string>();
  let sitemaps = 0;
  return async (request) => {
    const url = new URL(request.url);
    const home = homes.get(url.href);
    if (home && !isRelayedPath(url))
      return relay({ ...request, url: home, followsRedirects: true });
    if (!isRelayedPath(url))
      return {
        failure: `This page can read only your robots.txt, your home page and files with “sitemap” in their name.`,
        cause: 'ours',
      };
    if (/sitemap/i.test(url.pathname) && ++sitemaps > MAX_SITEMAPS)
      return {
        failure: `This page reads ${MAX_SITEMAPS} sitemaps at most.`,
        cause: 'ours',
      };
    const answer = await relay(request);
    const target =
      url.pathname === '/' &&
      'status' in answer &&
      answer.headers.location &&
      URL.parse(answer.headers.location, url);
    if (target) homes.set(target.href, url.href);
    return answer;
  };
}
