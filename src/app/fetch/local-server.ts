import type { Answer, Fetcher, NoAnswer } from '../../core/evidence/site/fetcher.ts';

/** Where the server that serves this page fetches for it. Null on a static host. */
export function localFetchPath(): string | null {
  const meta = document.querySelector('meta[name="robots-workbench-fetch"]');
  return meta?.getAttribute('content') ?? null;
}

function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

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
      const reply = (await response.json()) as NoAnswer | (Omit<Answer, 'body'> & { body: string });
      return 'failure' in reply ? reply : { ...reply, body: fromBase64(reply.body) };
    } catch {
      return { failure: 'The local server has stopped. Start it again.', cause: 'ours' };
    }
  };
}
