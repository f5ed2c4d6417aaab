import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

export async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    server,
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/**
 * A site whose `routes` give a path its text, or `[status, body, headers]`, or a handler. A test may
 * change them. `asked` lists the requests.
 */
export async function fakeSite(routes = {}) {
  const asked = [];
  const server = await listen((request, response) => {
    asked.push(request.url);
    const route = routes[request.url] ?? [404];
    if (typeof route === 'function') return route(response);
    const [status, body, headers] = Array.isArray(route) ? route : [200, route];
    response.writeHead(status, headers).end(body);
  });
  return { ...server, routes, asked };
}

export const redirectTo = (location) => [301, '', { location }];

const sitemapOf = (root, entry) => (urls) =>
  `<${root}>${urls.map((url) => `<${entry}><loc>${url.replaceAll('&', '&amp;')}</loc></${entry}>`).join('')}</${root}>`;
export const sitemap = sitemapOf('urlset', 'url');
export const sitemapIndex = sitemapOf('sitemapindex', 'sitemap');

/** As Cloudflare puts it in front of a file. */
export const CDN_BLOCK = `# Terms of use.

# BEGIN Cloudflare Managed content
User-Agent: *
Content-signal: search=yes,ai-train=no
Allow: /

User-agent: GPTBot
Disallow: /
# END Cloudflare Managed Content

`;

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
