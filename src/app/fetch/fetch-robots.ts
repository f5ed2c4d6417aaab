import { chunksOfStream, collect } from '../../core/formats/chunks.ts';
import { checkFileSize } from '../../core/formats/file-size.ts';
import { InputError } from '../../core/formats/input-error.ts';
import { FETCH_SECONDS, type SiteResponse } from '../../core/formats/site-response.ts';

/** The page got no answer, though the user's browser may get one. */
export class UnreadableSite extends InputError {}

/** Asks the site directly, without cookies, as a crawler would. */
export async function fetchRobots(
  url: string,
  cancelled: AbortSignal,
  seconds = FETCH_SECONDS,
): Promise<SiteResponse> {
  const timeout = AbortSignal.timeout(seconds * 1000);
  try {
    const signal = AbortSignal.any([cancelled, timeout]);
    const {
      ok,
      status,
      body,
      url: finalUrl,
    } = await fetch(url, {
      signal,
      credentials: 'omit',
      cache: 'no-store',
      referrerPolicy: 'no-referrer',
    });
    const bytes =
      ok && body
        ? await collect(chunksOfStream(body), (size) => checkFileSize('That file', size))
        : undefined;
    return { url, finalUrl, status, text: new TextDecoder().decode(bytes) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (globalThis.navigator?.onLine === false)
      throw new InputError(
        'You are offline, so the site cannot be reached. Try again once you are online.',
      );
    throw new UnreadableSite(
      timeout.aborted
        ? `The site did not send the file within ${seconds} seconds.`
        : 'Your browser would not let this page read the file. Most sites forbid other sites to read it (CORS), and a site that can’t be reached looks the same. This says nothing about the file itself.',
    );
  }
}
