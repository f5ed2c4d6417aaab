import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { FETCH_META, FETCH_PATH, NO_FRAMING, withFetchMeta } from '../core/base/fetch-protocol.ts';
import { MIB } from '../core/base/limits.ts';
import { answerFetch, isFromOwnOrigin, isLocal } from './live/fetch-endpoint.ts';
import { readUpTo } from './live/read-up-to.ts';
import { print, type ExitCode } from './output.ts';

const HOST = '127.0.0.1';
const SITE = new URL('../../dist/', import.meta.url);

const MAX_HELD_FILES = 10;
const MAX_HELD_BYTES = 256 * MIB;

/** Serves the page, fetches for it, and holds the latest files that `open` hands over. */
function createHandler(): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const files = sirv(fileURLToPath(SITE), { dev: true, etag: true });
  const held = new Map<string, Uint8Array>();

  async function hold(path: string, request: IncomingMessage): Promise<number> {
    if (!isFromOwnOrigin(request, 'open')) return 403;
    const { body, isCut } = await readUpTo(request, MAX_HELD_BYTES);
    if (isCut) return 413;
    held.set(path, body);
    for (const old of [...held.keys()].slice(0, -MAX_HELD_FILES)) held.delete(old);
    return 204;
  }

  return async (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    function send(type: string, content: string | Uint8Array): void {
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(content);
    }
    response.setHeaders(NO_FRAMING);
    const file = held.get(path);
    if (path === FETCH_PATH) await answerFetch(request, response);
    else if (!isLocal(request)) files(request, response);
    else if (file) send('application/octet-stream', file);
    else if (request.method === 'POST' && path.startsWith('/opened/'))
      response.writeHead(await hold(path, request)).end();
    else if (path === '/' || path === '/index.html') {
      const html = await readFile(new URL('index.html', SITE), 'utf8');
      send('text/html; charset=utf-8', withFetchMeta(html));
    } else files(request, response);
  };
}

export interface LocalServer {
  origin: string;
  /** An earlier command serves the page on this port. */
  wasRunning: boolean;
  /** Until then, the server does not keep the command running. */
  keepRunning: () => void;
}

async function servesWorkbench(origin: string): Promise<boolean> {
  try {
    const response = await fetch(origin, { redirect: 'error', signal: AbortSignal.timeout(3000) });
    return (await response.text()).includes(FETCH_META);
  } catch {
    return false;
  }
}

export async function startServer(port: string): Promise<LocalServer> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  const answer = createHandler();
  const server = createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  );
  try {
    await once(server.listen(Number(port), HOST), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    const { origin } = new URL(`http://${HOST}:${port}`);
    if (await servesWorkbench(origin))
      return { origin, wasRunning: true, keepRunning: () => undefined };
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error });
  }
  server.unref();
  return {
    origin: new URL(`http://${HOST}:${(server.address() as AddressInfo).port}`).origin,
    wasRunning: false,
    keepRunning: () => void server.ref(),
  };
}

/** Gives the server a file for the page, whether this command started it or an earlier one did. */
export async function handOver({ origin }: LocalServer, path: string, body: string): Promise<void> {
  const headers = { origin, 'x-robots-workbench': 'open' };
  const response = await fetch(`${origin}/${path}`, { method: 'POST', headers, body }).catch(
    () => null,
  );
  if (response?.status !== 204)
    throw new Error(`The server at ${origin}/ did not take the site. Choose another --port.`);
}

export async function serve({ port }: { port: string }): Promise<ExitCode> {
  const { origin, wasRunning, keepRunning } = await startServer(port);
  print(`Robots Workbench is ${wasRunning ? 'already running ' : ''}at ${origin}/`);
  keepRunning();
  return 0;
}
