import type { Answer, Fetcher, NoAnswer } from '../../core/evidence/site/fetcher.ts';

/** Where the server that serves this page fetches for it. Null on a static host. */
export function localFetchPath(): string | null {
  const meta = document.querySelector('meta[name="robots-workbench-fetch"]');
  return meta?.getAttribute('content') ?? null;
}

/** It ends the JSON that comes before the site's bytes. */
const LINE_FEED = 10;

/** `site` is the one that the user named, which alone may be on a private network. */
export function localFetcher(path: string, site: string, signal: AbortSignal): Fetcher {
  return async (request) => {
    try {
      const response = await fetch(path, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json', 'X-Robots-Workbench': 'fetch' },
        body: JSON.stringify({ site, request }),
        signal,
      });
      const bytes = new Uint8Array(await response.arrayBuffer());
      const end = bytes.indexOf(LINE_FEED);
      const head = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))) as
        Answer | NoAnswer;
      return 'failure' in head ? head : { ...head, body: bytes.subarray(end + 1) };
    } catch {
      return { failure: 'The local server has stopped. Start it again.', cause: 'ours' };
    }
  };
}
