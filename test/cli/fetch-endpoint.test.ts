import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { request } from 'undici';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { answerFetch } from '../../src/cli/live/fetch-endpoint.ts';
import { fakeSite, listen, redirectTo } from '../support/servers.ts';

vi.stubEnv('no_proxy', '*');
const ROBOTS = 'User-agent: *\nDisallow: /café\n';
const local = await listen(answerFetch);
const site = await fakeSite({
  '/robots.txt': [200, ROBOTS, { 'x-robots-tag': ['noindex', 'bingbot: none'] }],
  '/moved': redirectTo('/robots.txt'),
  '/big-headers': [200, ROBOTS, { link: 'x'.repeat(20_000) }],
  '/empty': [200, '', { 'content-encoding': 'gzip' }],
  '/cut': [200, gzipSync(ROBOTS).subarray(0, -12), { 'content-encoding': 'gzip' }],
  '/407': [407],
  '/stalls': () => undefined,
});
beforeEach(() => void site.asked.splice(0));
afterAll(() => [local, site].forEach(({ close }) => close()));

const orderFor = (path, more = {}, named = site.origin) => ({
  site: named,
  request: { url: site.origin + path, maxBytes: 1000, followsRedirects: true, ...more },
});

async function post(order, { headers, ...options } = {}) {
  const { statusCode, body } = await request(`${local.origin}/fetch`, {
    method: 'POST',
    headers: { origin: local.origin, 'x-robots-workbench': 'fetch', ...headers },
    body: typeof order === 'string' ? order : JSON.stringify(order),
    ...options,
  });
  const [head, rest] = (await body.text()).split(/\n(.*)/s);
  return { statusCode, ...JSON.parse(head), body: rest };
}

test.each([
  [
    '/moved',
    {},
    {
      status: 200,
      redirects: [301],
      headers: { 'x-robots-tag': 'noindex\nbingbot: none' },
      body: ROBOTS,
      isCut: false,
    },
  ],
  ['/moved', { followsRedirects: false }, { status: 301, headers: { location: '/robots.txt' } }],
  ['/robots.txt', { maxBytes: 4 }, { body: 'User', isCut: true }],
  ['/big-headers', {}, { status: 200, body: ROBOTS }],
  ['/empty', {}, { status: 200, body: '' }],
  ['/cut', {}, { cause: 'site', failure: expect.stringContaining('cut off') }],
  ['/407', {}, { cause: 'ours' }],
])('fetches %s for its own page, with %j', async (path, more, answer) => {
  expect(await post(orderFor(path, more))).toMatchObject({ statusCode: 200, ...answer });
});

test.each([
  ['another origin', { headers: { origin: site.origin } }],
  ['a foreign Host', { headers: { host: 'other.test', origin: 'http://other.test' } }],
  ['a request with no origin', { headers: { origin: undefined } }],
  ['a form, which cannot set a header', { headers: { 'x-robots-workbench': undefined } }],
  ['a link', { method: 'GET', body: null }],
  ['a preflight', { method: 'OPTIONS', body: null }],
])('refuses %s', async (_, options) => {
  expect(await post(orderFor('/robots.txt'), options)).toMatchObject({ statusCode: 403 });
  expect(site.asked).toEqual([]);
});

test.each([
  ['no JSON', '{'],
  ['no site', orderFor('/', {}, '')],
  ['a negative size', orderFor('/', { maxBytes: -1 })],
  ['a user-agent of two lines', orderFor('/', { userAgent: 'a\r\nCookie: b' })],
  ['a huge request', orderFor(`/${'a'.repeat(70_000)}`)],
])('refuses %s', async (_, order) => {
  expect(await post(order)).toMatchObject({ statusCode: 400, cause: 'ours' });
  expect(site.asked).toEqual([]);
});

test('asks a private host only where the user named it', async () => {
  expect(await post(orderFor('/robots.txt', {}, 'shop.test'))).toMatchObject({
    cause: 'ours',
    failure: expect.stringContaining('neither public nor the one that you named'),
  });
  expect(site.asked).toEqual([]);
});

test('stops a fetch when the page cancels it', async () => {
  const cancel = new AbortController();
  const posted = post(orderFor('/stalls'), { signal: cancel.signal }).catch(({ name }) => name);
  const [{ socket }] = await once(site.server, 'request');
  cancel.abort();
  expect(await posted).toBe('AbortError');
  await expect.poll(() => socket.destroyed, { timeout: 10_000 }).toBe(true);
});
