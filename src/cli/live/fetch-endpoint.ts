import type { IncomingMessage, ServerResponse } from 'node:http';
import ipaddr from 'ipaddr.js';
import * as v from 'valibot';
import { ANSWER_HEADERS } from '../../core/base/fetch-protocol.ts';
import { KIB, MIB } from '../../core/base/limits.ts';
import type { NoAnswer } from '../../core/evidence/site/fetcher.ts';
import { originOf } from '../../core/robots/match/site.ts';
import { readUpTo } from './read-up-to.ts';
import { webFetcher } from './web-fetcher.ts';

const MAX_REQUEST_BYTES = 64 * KIB;
const MAX_ANSWER_BYTES = 64 * MIB;

const schema = v.object({
  site: v.pipe(v.string(), v.transform(originOf), v.url()),
  request: v.object({
    url: v.string(),
    maxBytes: v.pipe(v.number(), v.integer(), v.minValue(0), v.toMaxValue(MAX_ANSWER_BYTES)),
    followsRedirects: v.boolean(),
    userAgent: v.optional(v.pipe(v.string(), v.regex(/^[ -~]{1,500}$/))),
  }),
});

/** From this machine, and not through another site's name that was made to point here. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  return (
    /^(?:127\.0\.0\.1|localhost|\[::1\])(?::\d+)?$/.test(headers.host ?? '') &&
    socket.remoteAddress !== undefined &&
    ipaddr.process(socket.remoteAddress).range() === 'loopback'
  );
}

/** No other site can set Origin, or send a header of its own without a preflight, which is refused. */
export function isFromOwnOrigin(request: IncomingMessage, wanted: 'fetch' | 'open'): boolean {
  const { origin, host, 'x-robots-workbench': purpose } = request.headers;
  return (
    isLocal(request) &&
    request.method === 'POST' &&
    origin === `http://${host}` &&
    purpose === wanted
  );
}

async function readOrder(request: IncomingMessage): Promise<v.InferOutput<typeof schema> | null> {
  try {
    const chunks = request.iterator({ destroyOnReturn: false });
    const { body, isCut } = await readUpTo(chunks, MAX_REQUEST_BYTES);
    return isCut ? null : v.parse(schema, JSON.parse(new TextDecoder().decode(body)));
  } catch {
    return null;
  }
}

/** Fetches one URL for the page, which CORS would not let it read. */
export async function answerFetch(
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  /** One line of JSON, and then the site's bytes as they are, which keeps a large answer from being copied. */
  function reply(status: number, head: object, body?: Uint8Array): void {
    response.writeHead(status, ANSWER_HEADERS);
    response.write(`${JSON.stringify(head)}\n`);
    response.end(body);
  }
  function refuse(status: number, failure: string): void {
    reply(status, { failure, cause: 'ours' } satisfies NoAnswer);
  }

  if (!isFromOwnOrigin(request, 'fetch'))
    return refuse(403, 'The local server fetches only for its own page, on this computer.');
  const cancel = new AbortController();
  response.once('close', () => cancel.abort());
  const order = await readOrder(request);
  if (!order) return refuse(400, 'The local server did not understand the request.');
  const answer = await webFetcher(order.site, { signal: cancel.signal })(order.request);
  if ('failure' in answer) reply(200, answer);
  else reply(200, { ...answer, body: undefined }, answer.body);
}
