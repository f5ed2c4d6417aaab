import { MAX_FILE_BYTES } from '../../core/base/limits.ts';
import type { Answer, Fetcher, FetchRequest, NoAnswer } from '../../core/evidence/site/fetcher.ts';
import { FETCH_SECONDS } from '../../core/evidence/site/site-response.ts';

/** A sitemap can be tens of megabytes. */
const LARGE_FILE_SECONDS = 120;

export function secondsFor({ maxBytes }: FetchRequest): number {
  return maxBytes > MAX_FILE_BYTES ? LARGE_FILE_SECONDS : FETCH_SECONDS;
}

/** It is usual, and a site that is down looks the same. */
export const NOT_READABLE = 'The site does not let this page read it.';

function timedOut(seconds: number): NoAnswer {
  return { failure: `The site did not answer within ${seconds} seconds.`, cause: 'timeout' };
}

/**
 * Asks without cookies, as a crawler would, and throws where `fetch` does. The bookmarklet holds this
 * function's source text, so it can use nothing outside itself.
 */
export async function fetchAnswer(request: FetchRequest, options: RequestInit): Promise<Answer> {
  const response = await fetch(request.url, {
    credentials: 'omit',
    cache: 'no-store',
    referrerPolicy: 'no-referrer',
    redirect: request.followsRedirects ? 'follow' : 'manual',
    ...options,
  });
  let room = request.maxBytes;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      stream.enqueue(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) stream.terminate();
    },
  });
  const body = new Uint8Array(await new Response(response.body?.pipeThrough(meter)).arrayBuffer());
  const headers: Record<string, string> = {};
  response.headers.forEach((value, name) => (headers[name] = value));
  const finalUrl = response.url || request.url;
  return { status: response.status, finalUrl, headers, body, isCut: room < 0 };
}

/** It works only where the site lets other sites read it. */
export function browserFetcher(cancelled: AbortSignal, limitOf = secondsFor): Fetcher {
  return async (request) => {
    const seconds = limitOf(request);
    const timeout = AbortSignal.timeout(seconds * 1000);
    try {
      return await fetchAnswer(request, { signal: AbortSignal.any([cancelled, timeout]) });
    } catch {
      if (timeout.aborted) return timedOut(seconds);
      const failure =
        globalThis.navigator?.onLine === false
          ? 'You are offline, so the site cannot be reached.'
          : NOT_READABLE;
      return { failure, cause: 'ours' };
    }
  };
}
