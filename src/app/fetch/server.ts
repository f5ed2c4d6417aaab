import { FETCH_PATH } from '../../core/base/fetch-protocol.ts';
import type { Answer, Fetcher, NoAnswer } from '../../core/evidence/site/fetcher.ts';

/** The kind of server that serves this page and fetches for it. Null on a static host. */
export function fetchingServer(): 'local' | 'relay' | null {
  const meta = document.querySelector('meta[name="robots-workbench-fetch"]');
  return meta && (meta.hasAttribute('data-relay') ? 'relay' : 'local');
}

/** It ends the JSON that comes before the site's bytes. */
const LINE_FEED = 10;

/** `site` is the one that the user named, which alone may be on a private network. */
export function serverFetcher(site: string, signal: AbortSignal): Fetcher {
  return async (request) => {
    try {
      const response = await fetch(FETCH_PATH, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', 'X-Robots-Workbench': 'fetch' },
        body: JSON.stringify({ site, request }),
        signal,
      });
      const bytes = new Uint8Array(await response.arrayBuffer());
      const end = bytes.indexOf(LINE_FEED);
      const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) as
        (Answer & { limit?: number }) | NoAnswer;
      if ('failure' in head) return head;
      const { limit = Infinity, ...answer } = head;
      const body = bytes.subarray(end + 1);
      return { ...answer, body, isCut: answer.isCut || body.length >= limit };
    } catch {
      const failure =
        fetchingServer() === 'relay'
          ? 'The relay did not answer, or the site was too slow for it.'
          : 'The local server has stopped. Start it again.';
      return { failure, cause: 'ours' };
    }
  };
}

/** Without one, the bookmarklet cannot be installed. */
export function hasBookmarksBar(): boolean {
  return !matchMedia('(pointer: coarse), (max-width: 800px)').matches;
}
