import type { Chunks } from '../../core/formats/chunks.ts';
import { InputError } from '../../core/formats/input-error.ts';
import { FETCH_SECONDS } from '../../core/formats/site-response.ts';
import { MAX_FILE_BYTES } from '../../core/limits.ts';
import type { Answer, Fetcher } from '../../core/site/fetcher.ts';
import { DOWNLOAD_SECONDS, request, Unavailable, type RequestOptions } from './request.ts';

export async function readUpTo(
  chunks: Chunks,
  maxBytes: number,
): Promise<Pick<Answer, 'body' | 'isCut'>> {
  const all: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    all.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { body: Buffer.concat(all, Math.min(size, maxBytes)), isCut: size > maxBytes };
}

/** Fetches from the web. Of private hosts, it asks only that of `named`, with or without `www.`. */
export function webFetcher(
  named: string,
  options: Pick<RequestOptions, 'seconds' | 'signal'> = {},
): Fetcher {
  return async ({ url, maxBytes, followsRedirects, userAgent }) => {
    const seconds = maxBytes > MAX_FILE_BYTES ? DOWNLOAD_SECONDS : FETCH_SECONDS;
    try {
      const reply = await request(url, { named, seconds, followsRedirects, userAgent, ...options });
      const { status, finalUrl, headers, redirects, hasTooManyRedirects } = reply;
      const content = await readUpTo(reply.body, maxBytes).catch((error: unknown) => {
        if (status < 300) throw error;
        // The status is the answer, whatever becomes of the page that goes with it.
        return { body: new Uint8Array(), isCut: true };
      });
      return { status, finalUrl, headers, redirects, hasTooManyRedirects, ...content };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return {
        failure: error.message,
        cause: error instanceof Unavailable ? error.reason : 'ours',
      };
    }
  };
}
