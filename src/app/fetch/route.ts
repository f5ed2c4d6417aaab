import { isPublicName } from '../../core/base/fetch-protocol.ts';
import type { Fetcher } from '../../core/evidence/site/fetcher.ts';
import { browserFetcher } from './browser-fetch.ts';
import { relayFetcher } from './relay.ts';
import { fetchingServer, serverFetcher } from './server.ts';
import { connectToSite } from './site-window.ts';

/** A way to reach a site. */
export interface Route {
  fetcher: Fetcher;
  /** What it cannot see. */
  omission?: string;
}

/** The best one that there is. Only a user's own click may lead here. */
export async function routeTo(origin: string, cancelled: AbortSignal): Promise<Route> {
  const server = fetchingServer();
  if (server === 'local') return { fetcher: serverFetcher(origin, cancelled) };
  const fetcher = await connectToSite(origin, cancelled);
  if (fetcher) return { fetcher };
  if (server === 'relay' && isPublicName(new URL(origin)) && origin !== location.origin)
    return { fetcher: relayFetcher(serverFetcher(origin, cancelled)) };
  return {
    fetcher: browserFetcher(cancelled),
    omission:
      origin === location.origin
        ? undefined
        : 'Your browser hides X-Robots-Tag headers from this page, so a noindex there was not seen.',
  };
}
