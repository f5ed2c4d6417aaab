import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { print, type ExitCode } from './output.ts';

const HOST = '127.0.0.1';
/** Browsers keep drafts for each port, so the default is a fixed one. */
export const PORT_OPTION = { port: { type: 'string', default: '9309' } } as const;

/**
 * Serves the page, and any `extras` by their exact paths. It fetches nothing for the page. Until
 * `announce` has printed its address, it does not keep the command running.
 */
export async function startServer(
  port: string,
  extras: ReadonlyMap<string, string> = new Map(),
): Promise<{ announce: (words: string, fragment?: string) => void }> {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  const page = sirv(fileURLToPath(new URL('../../dist', import.meta.url)), {
    dev: true,
    etag: true,
  });
  const server = createServer((request, response) => {
    const extra = extras.get(request.url ?? '');
    if (extra === undefined) page(request, response);
    else
      response
        .writeHead(200, { 'content-type': 'application/octet-stream', 'cache-control': 'no-store' })
        .end(extra);
  });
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
