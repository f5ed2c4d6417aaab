import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { answerFetch, FETCH_PATH, isLocal, withFetchMeta } from './live/fetch-endpoint.ts';
import { print, type ExitCode } from './output.ts';

const HOST = '127.0.0.1';
const SITE = new URL('../../dist/', import.meta.url);
/** Browsers keep drafts for each port, so the default is a fixed one. */
export const PORT_OPTION = { port: { type: 'string', default: '9309' } } as const;

/**
 * Serves the page, fetches for it, and serves any `extras` by their exact paths. Until
 * `announce` has printed its address, it does not keep the command running.
 */
export async function startServer(
  port: string,
  extras: ReadonlyMap<string, string> = new Map(),
): Promise<{ announce: (words: string, fragment?: string) => void }> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  const files = sirv(fileURLToPath(SITE), { dev: true, etag: true });
  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    const send = (type: string, content: string): void =>
      void response
        .writeHead(200, { 'content-type': type, 'cache-control': 'no-store' })
        .end(content);
    const extra = extras.get(path);
    if (extra !== undefined) send('application/octet-stream', extra);
    else if (path === FETCH_PATH) await answerFetch(request, response);
    else if (['/', '/index.html'].includes(path) && isLocal(request))
      send(
        'text/html; charset=utf-8',
        withFetchMeta(await readFile(new URL('index.html', SITE), 'utf8')),
      );
    else files(request, response);
  }
  const server = createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  );
  try {
    await once(server.listen(Number(port), HOST), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error });
  }
  server.unref();
  return {
    announce(words, fragment = '') {
      print(`${words} http://${HOST}:${(server.address() as AddressInfo).port}/${fragment}`);
      server.ref();
    },
  };
}

export async function serve(args: string[]): Promise<ExitCode> {
  const { values } = parseArgs({ args, options: PORT_OPTION });
  (await startServer(values.port)).announce('Robots Workbench is at');
  return 0;
}
