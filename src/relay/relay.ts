// A Cloudflare Worker that serves the page and fetches for it. It stores and logs nothing.

import {
  ANSWER_HEADERS,
  FETCH_PATH,
  NO_FRAMING,
  RELAY_META,
  withFetchMeta,
} from '../core/base/fetch-protocol.ts';
import { KIB, MIB } from '../core/base/limits.ts';
import type { Answer, FetchRequest, NoAnswer } from '../core/evidence/site/fetcher.ts';
import { LimitedBody } from './body.ts';
import { siteNameOf, whyRefused } from './policy.ts';
import { callerOf, countingInMemory, type RateLimit } from './rate-limit.ts';

interface Env {
  ASSETS: { fetch: (request: Request) => Promise<Response> };
  CALLER_LIMIT?: RateLimit;
  TARGET_LIMIT?: RateLimit;
}

const MAX_ORDER_BYTES = 32 * KIB;
const MAX_ANSWER_BYTES = 10 * MIB;
const SECONDS = 15;
const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Cloudflare's own, for a name that does not resolve or a certificate that it does not trust. */
const UNREACHED = [525, 526, 530];
const TOO_MANY = 'The relay has had too many requests. Try again in a minute.';

const byCaller = countingInMemory();
const byTarget = countingInMemory();

function reply(
  status: number,
  head: object,
  chunks: Uint8Array[] = [],
  rest?: LimitedBody,
): Response {
  const body = new ReadableStream<Uint8Array>({
    start(stream): void {
      for (const chunk of [new TextEncoder().encode(`${JSON.stringify(head)}\n`), ...chunks])
        stream.enqueue(chunk);
    },
    async pull(stream): Promise<void> {
      const chunk = await rest?.next();
      if (chunk) stream.enqueue(chunk);
      else stream.close();
    },
    cancel: () => rest?.cancel(),
  });
  return new Response(body, { status, headers: ANSWER_HEADERS });
}

function refuse(status: number, failure: string, cause: NoAnswer['cause'] = 'ours'): Response {
  return reply(status, { failure, cause } satisfies NoAnswer);
}

async function orderIn(request: Request): Promise<FetchRequest | null> {
  const body = new LimitedBody(request.body, MAX_ORDER_BYTES);
  try {
    const { chunks } = await body.start();
    const { request: order } = JSON.parse(await new Blob(chunks as BlobPart[]).text()) as {
      request: FetchRequest;
    };
    return typeof order.url === 'string' &&
      URL.canParse(order.url) &&
      Number.isInteger(order.maxBytes) &&
      order.maxBytes >= 0
      ? order
      : null;
  } catch {
    return null;
  }
}

async function passOn(
  response: Response,
  facts: Pick<Answer, 'finalUrl' | 'redirects' | 'hasTooManyRedirects'>,
  maxBytes: number,
): Promise<Response> {
  const limit = Math.min(maxBytes, MAX_ANSWER_BYTES);
  const headers = Object.fromEntries(
    [...response.headers].filter(([name]) => name !== 'set-cookie'),
  );
  const body = new LimitedBody(response.body, limit);
  const { chunks, isWhole } = await body.start();
  const head = { ...facts, status: response.status, headers, isCut: body.isCut };
  // The rest is streamed, so only its length can show that it was cut.
  return isWhole ? reply(200, head, chunks) : reply(200, { ...head, limit }, chunks, body);
}

async function follow(
  order: FetchRequest,
  relay: URL,
  targets: RateLimit,
  signal: AbortSignal,
): Promise<Response> {
  const earlier: URL[] = [];
  const redirects: number[] = [];
  for (let url = new URL(order.url); ;) {
    url.hash = '';
    const refusal = whyRefused(url, relay, earlier);
    if (refusal)
      return earlier.length > 0
        ? refuse(200, `It redirects to a URL that was not followed. ${refusal}`)
        : refuse(403, refusal);
    if (!(await targets.limit({ key: siteNameOf(url) })).success) return refuse(429, TOO_MANY);

    const response = await fetch(url.href, {
      headers: { 'user-agent': 'robots-workbench' },
      redirect: 'manual',
      signal,
      // Cloudflare would keep a robots.txt in its cache.
      cf: { cacheTtlByStatus: { '100-599': -1 } },
    } as RequestInit);
    if (UNREACHED.includes(response.status)) throw new Error('The site was not reached.');
    const location =
      order.followsRedirects &&
      REDIRECTS.includes(response.status) &&
      response.headers.get('location');
    const next = location && URL.canParse(location, url.href) && new URL(location, url);
    if (!next || redirects.length === MAX_REDIRECTS)
      return passOn(
        response,
        { finalUrl: url.href, redirects, hasTooManyRedirects: Boolean(next) },
        order.maxBytes,
      );
    await response.body?.cancel();
    redirects.push(response.status);
    earlier.push(url);
    url = next;
  }
}

async function answerFetch(request: Request, env: Env): Promise<Response> {
  const relay = new URL(request.url);
  const { method, headers } = request;
  // No other site can set Origin, or send a header of its own without a preflight, which is refused.
  if (
    method !== 'POST' ||
    headers.get('origin') !== relay.origin ||
    headers.get('x-robots-workbench') !== 'fetch'
  )
    return refuse(403, 'The relay fetches only for its own page.');
  if (!(await (env.CALLER_LIMIT ?? byCaller).limit({ key: callerOf(request) })).success)
    return refuse(429, TOO_MANY);
  const order = await orderIn(request);
  if (!order) return refuse(400, 'The relay did not understand the request.');
  if (order.userAgent !== undefined) return refuse(403, 'The relay imitates no crawler.');

  const signal = AbortSignal.timeout(SECONDS * 1000);
  return follow(order, relay, env.TARGET_LIMIT ?? byTarget, signal).catch(() =>
    signal.aborted
      ? refuse(200, `The site did not answer within ${SECONDS} seconds.`, 'timeout')
      : refuse(200, 'The relay could not reach the site. Check the address.'),
  );
}

async function servePage(request: Request, env: Env): Promise<Response> {
  // Without the browser's validators, since its copy may be from before there was a relay.
  const page = await env.ASSETS.fetch(new Request(new URL('/', request.url)));
  if (!page.ok) return page;
  const headers = [
    ...NO_FRAMING,
    ['content-type', 'text/html; charset=utf-8'],
    ['cache-control', 'no-cache'],
  ] as [string, string][];
  return new Response(withFetchMeta(await page.text(), RELAY_META), { headers });
}

export default {
  fetch(request: Request, env: Env): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname === FETCH_PATH) return answerFetch(request, env);
    return pathname === '/' || pathname === '/index.html'
      ? servePage(request, env)
      : env.ASSETS.fetch(request);
  },
};
