import type { LookupAddress } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, fetch, ProxyAgent, type Dispatcher, type Response } from 'undici';
import type { Chunks } from '../../core/formats/chunks.ts';
import { InputError } from '../../core/formats/input-error.ts';
import {
  FETCH_SECONDS,
  isServerFailure,
  type SiteResponse,
} from '../../core/formats/site-response.ts';
import { code, say } from '../../core/text/message.ts';
import { causeOf } from '../output.ts';
import { publicAddressesOf } from './public-host.ts';

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** For a sitemap, a list or a log, which may be far larger than a robots.txt. */
const DOWNLOAD_SECONDS = 300;

/** The server is down or overloaded, so what it holds is not known. */
export class Unavailable extends InputError {}

export interface Reply extends Omit<SiteResponse, 'text'> {
  /** Empty unless the status is 2xx. */
  body: Chunks;
}

export interface RequestOptions {
  /** The address that the user gave, where this one was found through it. */
  named?: string;
  /** For all of it, redirects and body included. */
  seconds?: number;
}

/** So that a name cannot resolve to another address between the check and the connection. */
function pinnedTo(addresses: LookupAddress[]): LookupFunction {
  return (_, { all }, done) =>
    all ? done(null, addresses) : done(null, addresses[0]?.address ?? '', addresses[0]?.family);
}

function checkIsWebAddress(address: string): URL {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError(say`${code(address)} is no web address.`);
  if (url.username || url.password)
    throw new InputError(
      `The address on ${url.host} holds a name or password. No crawler has those.`,
    );
  return url;
}

/** A proxy that is written with no scheme speaks HTTP, as for curl. The library gives it the target's. */
function proxyFor(url: URL): string {
  const proxy = getProxyForUrl(url.href);
  return Object.values(process.env).includes(proxy) ? proxy : proxy.replace(/^https:/, 'http:');
}

async function dispatcherFor(url: URL, named: URL): Promise<Dispatcher> {
  const proxy = proxyFor(url);
  const addresses =
    url.hostname === named.hostname ? [] : await publicAddressesOf(url.hostname, proxy !== '');
  if (!addresses) {
    throw new InputError(
      say`${code(url.href)} is not followed: its host is neither public nor the one that you named.`,
    );
  }
  const silence = FETCH_SECONDS * 1000;
  const options = { pipelining: 0, headersTimeout: silence, bodyTimeout: silence };
  if (proxy) return new ProxyAgent({ ...options, uri: proxy, proxyTunnel: false });
  return new Agent({ ...options, connect: addresses[0] && { lookup: pinnedTo(addresses) } });
}

function redirectOf({ status, headers }: Response, from: URL): string | undefined {
  const location = REDIRECTS.includes(status) ? headers.get('location') : null;
  if (location === null) return undefined;
  // Headers arrive as Latin-1, and servers write UTF-8.
  const written = Buffer.from(location, 'latin1').toString();
  return URL.parse(written, from.href)?.href ?? written;
}

function deepestCause(error: unknown): unknown {
  const inner: unknown = error instanceof AggregateError ? error.errors[0] : (error as Error).cause;
  return inner instanceof Error ? deepestCause(inner) : error;
}

/** Asks for an address as a crawler would: with no cookies, and through up to five redirects. */
export async function request(
  address: string,
  { named = address, seconds = DOWNLOAD_SECONDS }: RequestOptions = {},
): Promise<Reply> {
  const signal = AbortSignal.timeout(seconds * 1000);
  function explained(error: unknown): InputError {
    if (error instanceof InputError) return error;
    const cause = signal.aborted ? `it took over ${seconds} seconds` : causeOf(deepestCause(error));
    return new Unavailable(say`${code(address)} gave no complete answer (${cause.trim()}).`);
  }
  async function* bodyOf({ ok, body }: Response): Chunks {
    try {
      if (ok && body) yield* body as Chunks;
    } catch (error) {
      throw explained(error);
    }
  }

  try {
    for (let hops = 0, next = address; ; hops++) {
      const url = checkIsWebAddress(next);
      const response = await fetch(url, {
        signal,
        redirect: 'manual',
        headers: { 'user-agent': 'robots-workbench' },
        dispatcher: await dispatcherFor(url, new URL(named)),
      });
      if (!response.ok) await response.body?.cancel();
      const redirect = redirectOf(response, url);
      if (redirect === undefined || hops === MAX_REDIRECTS) {
        return {
          url: address,
          finalUrl: next,
          status: response.status,
          hasTooManyRedirects: redirect !== undefined,
          body: bodyOf(response),
        };
      }
      next = redirect;
    }
  } catch (error) {
    throw explained(error);
  }
}

/** The content of an address. Throws where it has none. */
export async function* download(address: string, options?: RequestOptions): Chunks {
  const { status, hasTooManyRedirects, body } = await request(address, options);
  if (status >= 200 && status < 300) return yield* body;
  const Failure = isServerFailure(status) ? Unavailable : InputError;
  throw new Failure(
    hasTooManyRedirects
      ? say`${code(address)} redirects more than five times.`
      : say`${code(address)} answered with status ${status}.`,
  );
}
