import type { LookupAddress } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { pipeline, type Readable, type Transform } from 'node:stream';
import { createBrotliDecompress, createUnzip } from 'node:zlib';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, Pool, ProxyAgent, request as send, type Dispatcher } from 'undici';
import type { Chunks } from '../../core/base/bytes/chunks.ts';
import { InputError } from '../../core/base/input-error.ts';
import { KIB } from '../../core/base/limits.ts';
import { code, say } from '../../core/base/text/message.ts';
import { clip } from '../../core/base/text/words.ts';
import { resultOfAnswer } from '../../core/evidence/site/answers.ts';
import type { Answer, NoAnswer } from '../../core/evidence/site/fetcher.ts';
import { FETCH_SECONDS, isServerFailure } from '../../core/evidence/site/site-response.ts';
import { causeOf } from '../output.ts';
import { publicAddressesOf } from './public-host.ts';

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** As in Chrome. Node's own 16 KiB is less than real sites send. */
const MAX_HEADER_BYTES = 256 * KIB;
/** For a sitemap, a list or a log, which may be far larger than a robots.txt. */
export const DOWNLOAD_SECONDS = 300;

const DECODERS = new Map<string, () => Transform>([
  ['gzip', createUnzip],
  ['x-gzip', createUnzip],
  ['deflate', createUnzip],
  ['br', createBrotliDecompress],
]);

/** By the code of an error. The site's failures are those that a crawler would meet too. */
const FAILURES: [code: RegExp, NoAnswer['cause'], words: string][] = [
  [/TIMEOUT$|^ETIMEDOUT$/, 'timeout', 'The server stopped answering.'],
  [/^ECONNREFUSED$/, 'site', 'The server refused the connection.'],
  [
    /^(?:ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/,
    'site',
    'The connection was dropped before the answer was complete.',
  ],
  [/^Z_BUF_ERROR$/, 'site', 'Its compressed data is cut off.'],
  [/^Z_|^ERR__ERROR_/, 'ours', 'Its compressed data is damaged.'],
  [/^(?:ENOTFOUND|EAI_\w+)$/, 'ours', 'This computer found no host of that name.'],
  [/^CERT_HAS_EXPIRED$/, 'ours', 'Its HTTPS certificate has expired.'],
  [/ALTNAME/, 'ours', 'Its HTTPS certificate is for another host.'],
  [/CERT|^UNABLE_TO_VERIFY/, 'ours', 'This computer does not trust its HTTPS certificate.'],
  [
    /^ERR_(?:SSL|TLS)_|^EPROTO$/,
    'ours',
    'No HTTPS connection could be set up. The server may speak only HTTP.',
  ],
];

/** A URL that gave no answer, or may not be requested. */
export class FetchError extends InputError {
  constructor(
    address: string,
    readonly noAnswer: NoAnswer,
  ) {
    super(say`${code(address)} could not be fetched. ${noAnswer.failure}`);
  }
}

/** What the server holds is not known. */
export class Unavailable extends FetchError {}

export interface Reply extends Omit<Answer, 'body' | 'isCut'> {
  body: Chunks;
  /** For a body that is not going to be read. */
  discard: () => void;
}

export interface RequestOptions {
  /** The URL that the user gave, where this one was found through it. */
  named?: string;
  /** For all of it, redirects and body included. */
  seconds?: number;
  signal?: AbortSignal;
  followsRedirects?: boolean;
  userAgent?: string;
}

/** So that a name cannot resolve to another address between the check and the connection. */
function pinnedTo(addresses: LookupAddress[]): LookupFunction {
  return (_, { all }, done) =>
    all ? done(null, addresses) : done(null, addresses[0]?.address ?? '', addresses[0]?.family);
}

function checkIsWebAddress(address: string): URL {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError(`${clip(address, 200)} is not an http:// or https:// URL.`);
  if (url.username || url.password)
    throw new InputError(
      `The URL on ${url.host} has a user name or password. Crawlers do not have those.`,
    );
  return url;
}

/** A proxy that is written with no scheme speaks HTTP, as for curl. The library gives it the target's. */
function proxyFor(url: URL): string {
  const proxy = getProxyForUrl(url.href);
  return Object.values(process.env).includes(proxy) ? proxy : proxy.replace(/^https:/, 'http:');
}

function isNamed(url: URL, named: URL): boolean {
  const bare = ({ hostname }: URL): string => hostname.replace(/^www\./, '');
  return bare(url) === bare(named);
}

async function dispatcherFor(url: URL, named: URL, proxy: string): Promise<Dispatcher> {
  const addresses = isNamed(url, named) ? [] : await publicAddressesOf(url.hostname, proxy !== '');
  if (!addresses) {
    const failure = `It is not followed, because ${url.host} is neither public nor the one that you named.`;
    throw new FetchError(url.href, { failure, cause: 'ours' });
  }
  const silence = FETCH_SECONDS * 1000;
  const options = {
    pipelining: 0,
    headersTimeout: silence,
    bodyTimeout: silence,
    maxHeaderSize: MAX_HEADER_BYTES,
  };
  if (!proxy)
    return new Agent({ ...options, connect: addresses[0] && { lookup: pinnedTo(addresses) } });
  // Plain HTTP through a proxy gets a client of its own, which only the factory can configure.
  const factory = (origin: string | URL, own: object): Dispatcher =>
    new Pool(origin, { ...own, ...options });
  return new ProxyAgent({ ...options, uri: proxy, proxyTunnel: false, factory });
}

function headersOf({ headers }: Dispatcher.ResponseData): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value = '']) => [
      name,
      // Headers arrive as Latin-1, and servers write UTF-8.
      Buffer.from([value].flat().join('\n'), 'latin1').toString(),
    ]),
  );
}

/** Unlike `fetch`, this fails on a compressed stream that stops short. */
async function* decoded(body: Readable, encodings = ''): Chunks {
  const chunks = body[Symbol.asyncIterator]() as AsyncIterableIterator<Uint8Array>;
  const first = await chunks.next();
  // An empty body is no compressed stream, whatever its header says.
  if (first.done) return;
  let stream: Chunks = (async function* (): Chunks {
    yield first.value;
    yield* chunks;
  })();
  for (const name of encodings
    .toLowerCase()
    .split(/[\s,]+/)
    .reverse()) {
    if (name === 'zstd') throw new Error('it is compressed with zstd, which was not asked for');
    const decoder = DECODERS.get(name)?.();
    if (decoder) stream = pipeline(stream, decoder, () => undefined);
  }
  yield* stream;
}

function deepestCause(error: unknown): unknown {
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : (error as Error).cause;
  return inner instanceof Error ? deepestCause(inner) : error;
}

function explain(error: unknown, isAtProxy: boolean): NoAnswer {
  const deepest = deepestCause(error);
  const name = String((deepest as NodeJS.ErrnoException).code);
  const [, cause = 'ours', failure = `The request failed: ${causeOf(deepest).trim()}.`] =
    FAILURES.find(([pattern]) => pattern.test(name)) ?? [];
  return isAtProxy
    ? { failure: `The request went through your proxy. ${failure}`, cause: 'ours' }
    : { failure, cause };
}

/** Asks for a URL as a crawler would: with no cookies, and through up to five redirects. */
export async function request(address: string, options: RequestOptions = {}): Promise<Reply> {
  const { named = address, seconds = DOWNLOAD_SECONDS, followsRedirects = true } = options;
  const timeout = AbortSignal.timeout(seconds * 1000);
  const signal = options.signal ? AbortSignal.any([timeout, options.signal]) : timeout;
  let proxy = '';
  function explained(error: unknown, isAtProxy: boolean): InputError {
    if (error instanceof InputError) return error;
    if (!timeout.aborted) return new Unavailable(address, explain(error, isAtProxy));
    const failure = `It gave no complete answer within ${seconds} seconds.`;
    return new Unavailable(address, { failure, cause: isAtProxy ? 'ours' : 'timeout' });
  }

  try {
    const redirects: number[] = [];
    for (let next = address; ;) {
      const url = checkIsWebAddress(next);
      proxy = proxyFor(url);
      const response = await send(url, {
        signal,
        headers: {
          'user-agent': options.userAgent ?? 'robots-workbench',
          accept: '*/*',
          'accept-encoding': 'gzip, br',
        },
        dispatcher: await dispatcherFor(url, new URL(named), proxy),
      });
      const status = response.statusCode;
      const headers = headersOf(response);
      const discard = (): void => void response.body.on('error', () => undefined).destroy();
      if (status === 407) {
        discard();
        throw new Error('a proxy asks for a password, with status 407');
      }
      const location = followsRedirects && REDIRECTS.includes(status) && headers.location;
      if (!location || redirects.length === MAX_REDIRECTS) {
        const body = (async function* (): Chunks {
          try {
            yield* decoded(response.body, headers['content-encoding']);
          } catch (error) {
            throw explained(error, false);
          } finally {
            discard();
          }
        })();
        const hasTooManyRedirects = Boolean(location);
        return { finalUrl: next, status, headers, redirects, hasTooManyRedirects, body, discard };
      }
      discard();
      redirects.push(status);
      const [target = ''] = location.split('\n');
      next = URL.parse(target, url.href)?.href ?? target;
    }
  } catch (error) {
    throw explained(error, proxy !== '');
  }
}

/** The content of a URL. Throws where it has none. */
export async function* download(address: string, options?: RequestOptions): Chunks {
  const { body, discard, ...reply } = await request(address, options);
  const { outcome, reason: failure = '' } = resultOfAnswer({
    ...reply,
    body: new Uint8Array(),
    isCut: true,
  });
  if (outcome === 'read') return yield* body;
  discard();
  const isPassing = isServerFailure(reply.status) || reply.status < 300;
  throw new (isPassing ? Unavailable : FetchError)(address, { failure, cause: 'site' });
}
