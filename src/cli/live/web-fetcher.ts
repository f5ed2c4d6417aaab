import { InputError } from '../../core/base/input-error.ts';
import { MAX_FILE_BYTES } from '../../core/base/limits.ts';
import type { Fetcher } from '../../core/evidence/site/fetcher.ts';
import { FETCH_SECONDS } from '../../core/evidence/site/site-response.ts';
import { readUpTo } from './read-up-to.ts';
import { DOWNLOAD_SECONDS, FetchError, request, type RequestOptions } from './request.ts';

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
      return error instanceof FetchError
        ? error.noAnswer
        : { failure: error.message, cause: 'ours' };
    }
  };
}
