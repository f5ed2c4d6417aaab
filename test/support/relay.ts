import { readFileSync } from 'node:fs';
import { generators, load } from './exports.ts';

export const hasRuntime = Boolean(generators);

/**
 * The built relay in Cloudflare's runtime, set up as wrangler.jsonc says. Every request that it makes
 * goes to `routes`, which give a URL its text or `[status, body, headers]`, and is listed in `asked`.
 */
export async function startRelay(routes = {}) {
  const { Miniflare, Response } = load('./runtime/node_modules/miniflare');
  const config = JSON.parse(readFileSync('wrangler.jsonc', 'utf8').replace(/,(\s*[}\]])/g, '$1'));
  const asked = [];
  const runtime = new Miniflare({
    cf: false,
    host: '127.0.0.1',
    modules: [{ type: 'ESModule', path: config.main }],
    compatibilityDate: config.compatibility_date,
    assets: {
      directory: config.assets.directory,
      binding: config.assets.binding,
      routerConfig: {
        has_user_worker: true,
        static_routing: { user_worker: config.assets.run_worker_first },
      },
    },
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
    outboundService(request) {
      asked.push({
        url: request.url,
        method: request.method,
        headers: Object.fromEntries(request.headers),
      });
      const route = routes[request.url] ?? [404, ''];
      const [status, body, headers] = Array.isArray(route) ? route : [200, route];
      return new Response(body, { status, headers });
    },
  });
  const { origin } = await runtime.ready;
  return { runtime, origin, routes, asked, close: () => runtime.dispose() };
}
