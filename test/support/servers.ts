import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

export async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

const FOLDER = '/some/folder/';

/** Serves a built site from a sub-path, as a plain file host would. */
export async function serveSite(directory = 'dist') {
  const files = sirv(directory, { dev: true });
  const server = await listen((request, response) => {
    if (!request.url.startsWith(FOLDER)) return response.writeHead(404).end();
    request.url = request.url.slice(FOLDER.length - 1);
    files(request, response);
  });
  return { ...server, url: server.origin + FOLDER };
}
