import * as v from 'valibot';
import type { Fetcher, NoAnswer } from '../../core/evidence/site/fetcher.ts';
import { secondsFor } from './browser-fetch.ts';

// The workbench's end of the bookmarklet's messages. Saved bookmarklets fix their form.

export const MESSAGE_KIND = 'robots-workbench-fetch1';
const GREETING_SECONDS = 3;

const answerSchema = v.object({
  status: v.number(),
  finalUrl: v.pipe(v.string(), v.url()),
  headers: v.record(v.string(), v.string()),
  body: v.instance(Uint8Array),
  isCut: v.boolean(),
});

const NOT_READ: NoAnswer = {
  failure: 'The bookmarklet can read only the host that you clicked it on.',
  cause: 'ours',
};

const LOST: NoAnswer = {
  failure: 'The site’s tab was closed, or went to another page.',
  cause: 'ours',
};

/** Null where no reply comes in time. */
function ask(
  opener: Window,
  origin: string,
  content: object,
  signal: AbortSignal,
): Promise<{ answer?: unknown } | null> {
  const id = Math.random();
  return new Promise((resolve) => {
    function onMessage(event: MessageEvent<{ id?: unknown; answer?: unknown } | null>): void {
      if (event.source !== opener || event.origin !== origin || event.data?.id !== id) return;
      removeEventListener('message', onMessage);
      resolve(event.data);
    }
    if (signal.aborted) return resolve(null);
    addEventListener('message', onMessage, { signal });
    signal.addEventListener('abort', () => resolve(null));
    opener.postMessage({ kind: MESSAGE_KIND, id, ...content }, origin);
  });
}

/** Fetches through the site's own tab, if a bookmarklet there opened this one and still answers. */
export async function connectToSite(
  origin: string,
  cancelled = new AbortController().signal,
): Promise<Fetcher | null> {
  const opener = globalThis.opener as Window | null | undefined;
  const within = (seconds: number): AbortSignal =>
    AbortSignal.any([cancelled, AbortSignal.timeout(seconds * 1000)]);
  const isThere = async (): Promise<boolean> =>
    Boolean(opener && !opener.closed && (await ask(opener, origin, {}, within(GREETING_SECONDS))));
  if (!opener || !(await isThere())) return null;
  let isLost = false;
  return async (request) => {
    if (isLost || opener.closed) return LOST;
    const seconds = secondsFor(request);
    const reply = await ask(opener, origin, { request, seconds }, within(seconds));
    if (reply) return v.is(answerSchema, reply.answer) ? reply.answer : NOT_READ;
    // Silence is the site's fault only while its tab still answers.
    isLost = !(await isThere());
    return isLost
      ? LOST
      : { failure: `It gave no answer within ${seconds} seconds.`, cause: 'timeout' };
  };
}
