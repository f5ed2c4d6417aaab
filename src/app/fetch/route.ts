import type { Fetcher } from '../../core/evidence/site/fetcher.ts';
import { browserFetcher } from './browser-fetch.ts';
import { localFetcher, localFetchPath } from './local-server.ts';
import { connectToSite } from './site-window.ts';

/** A way to reach a site. */
export interface Route {
  fetcher: Fetcher;
  /** What it cannot see. */
  omission?: string;
}

/** The best one that there is. Only a user's own click may lead here. */
export async function routeTo(origin: string, cancelled: AbortSignal): Promise<Route> {
  const path = localFetchPath();
  const fetcher = path
    ? localFetcher(path, origin, cancelled)
    : await connectToSite(origin, cancelled);
  if (fetcher) return { fetcher };
  return {
    fetcher: browserFetcher(cancelled),
    omission:
      origin === location.origin
        ? undefined
        : 'Your browser hides X-Robots-Tag headers from this page, so a noindex there was not seen.',
  };
}
