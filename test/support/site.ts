import { readSources } from '../../src/core/evidence/lists/read.ts';
import { checkSite } from '../../src/core/evidence/site/check-site.ts';
import { withEarlier } from '../../src/core/evidence/site/earlier-check.ts';
import { evidenceFor } from './audit.ts';

export const ORIGIN = 'https://www.shop.example';

export const html = (head = '', body = '') => ({
  headers: { 'content-type': 'text/html' },
  body: `<!doctype html><html><head>${head}</head><body>${body}</body></html>`,
});
export const NOINDEX = '<meta name="robots" content="noindex">';
export const movedTo = (location, status = 302) => ({ status, headers: { location } });
export const sitemapIndexOf = (...paths) =>
  `<sitemapindex>${paths.map((path) => `<sitemap><loc>${ORIGIN}${path}</loc></sitemap>`).join('')}</sitemapindex>`;
export const urlset = (...paths) =>
  `<urlset>${paths.map((path) => `<url><loc>${ORIGIN}${path}</loc></url>`).join('')}</urlset>`;

/** A site in memory. A route is a text, an answer, or a function of the request; `*` stands for the rest. */
export function siteOf(routes, origin = ORIGIN) {
  const site = { requests: [], paths: [], mostAtOnce: 0 };
  let running = 0;
  site.fetcher = async (request, hops = 0) => {
    const path = request.url.replace(origin, '');
    site.requests.push(request);
    site.paths.push(path);
    site.mostAtOnce = Math.max(site.mostAtOnce, ++running);
    await new Promise(setImmediate);
    running--;
    const route = routes[path] ?? routes['*'] ?? { status: 404 };
    const given = typeof route === 'function' ? route(request) : route;
    if (given.failure) return given;
    const { body = '', ...answer } = typeof given === 'string' ? { body: given } : given;
    const location = request.followsRedirects && answer.headers?.location;
    if (location && hops < 5)
      return site.fetcher({ ...request, url: new URL(location, request.url).href }, hops + 1);
    return {
      hasTooManyRedirects: Boolean(location),
      status: 200,
      finalUrl: request.url,
      headers: { 'content-type': 'text/plain' },
      isCut: false,
      ...answer,
      body: Buffer.from(body),
    };
  };
  return site;
}

/** Checks a site in memory. `evidenceOf` judges any text against what was found. */
export async function look(routes, options = {}) {
  const site = siteOf(routes);
  const waits = [];
  const latest = await checkSite(site.fetcher, {
    address: ORIGIN,
    now: Date.UTC(2026, 0, 15, 12),
    sleep: async (milliseconds) => void waits.push(milliseconds),
    ...options,
  });
  const check = options.earlier ? withEarlier(latest, options.earlier) : latest;
  const list = await readSources([], { siteChecks: () => [check] });
  const live = check.robots?.status === 200 && !check.robots.isChallenge ? check.robots.text : '';
  const evidenceOf = (text = live, more = {}) =>
    evidenceFor(text, { baseline: live, isBaselineLive: true, list, siteCheck: check, ...more });
  return { ...site, check, waits, evidenceOf };
}
