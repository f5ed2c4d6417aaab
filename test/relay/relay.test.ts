import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { callerOf } from '../../src/relay/rate-limit.ts';
import { hasRuntime, startRelay } from '../support/relay.ts';
import { redirectTo } from '../support/servers.ts';

const ORIGIN = 'https://tool.example';
const SITE = 'https://shop.example';
const MIB = 1024 * 1024;

describe.skipIf(!hasRuntime)('in the real runtime', () => {
  let relay;
  beforeAll(async () => (relay = await startRelay()) && undefined);
  afterAll(() => relay.close());
  beforeEach(() => void (relay.asked.length = 0));

  let callers = 0;
  async function ask(url, { headers, method = 'POST', ...request } = {}) {
    const response = await relay.runtime.dispatchFetch(`${ORIGIN}/fetch`, {
      method,
      headers: {
        origin: ORIGIN,
        'x-robots-workbench': 'fetch',
        'cf-connecting-ip': `2001:db8:${callers++}::1`,
        ...headers,
      },
      body:
        method === 'POST'
          ? JSON.stringify({
              site: SITE,
              request: { url, maxBytes: MIB, followsRedirects: true, ...request },
            })
          : undefined,
    });
    const text = await response.text();
    const end = text.indexOf('\n');
    return { response, head: JSON.parse(text.slice(0, end)), body: text.slice(end + 1) };
  }

  test('it serves the page, and says there that it is a relay', async () => {
    const page = await fetch(relay.origin);
    expect(await page.text()).toContain('data-relay');
    expect(page.headers.get('x-frame-options')).toBe('DENY');
    expect((await fetch(`${relay.origin}/icon.svg`)).status).toBe(200);
  });

  test.each([
    '/robots.txt',
    '/',
    '/llms.txt',
    '/sitemap.xml',
    '/a/wp-sitemap-posts-1.xml.gz',
    '/sitemap_products_1.xml?from=1&to=99',
  ])('it fetches %s', async (path) => {
    relay.routes[SITE + path] = 'text';
    expect(await ask(SITE + path)).toMatchObject({
      head: { status: 200, isCut: false },
      body: 'text',
    });
  });

  test.each([
    ...[
      '/admin',
      '/?q=1',
      '/robots.txt?a=1',
      '/a/robots.txt',
      '/feed.xml',
      '/sitemap/a.xml',
      '/sitemap.xml?q=word',
      '/sitemap.php',
      '/a%2Fsitemap.xml',
      '/a;sitemap.xml',
    ].map((path) => SITE + path),
    ...[
      '192.0.2.1',
      '3221225985',
      '[2001:db8::1]',
      'localhost',
      'a.localhost',
      'printer.local',
      'intranet',
      'intranet.',
      'shop.example:8443',
      'user:word@shop.example',
      'tool.example',
      'www.tool.example.',
    ].map((host) => `https://${host}/robots.txt`),
    'ftp://shop.example/robots.txt',
  ])('it refuses %s, also as the target of a redirect', async (url) => {
    expect((await ask(url)).response.status).toBe(403);
    expect(relay.asked).toEqual([]);
    relay.routes['https://moved.example/robots.txt'] = redirectTo(url);
    expect((await ask('https://moved.example/robots.txt')).head.failure).toContain('not followed');
    expect(relay.asked).toHaveLength(1);
  });

  test('the home page alone may lead to another path, and only of its own site', async () => {
    Object.assign(relay.routes, {
      'http://a.example/': redirectTo('https://www.a.example/en/'),
      'https://www.a.example/en/': 'Hello',
      'https://b.example/': redirectTo('https://www.a.example/en/'),
    });
    expect(await ask('http://a.example/')).toMatchObject({
      head: { finalUrl: 'https://www.a.example/en/', redirects: [301] },
      body: 'Hello',
    });
    expect((await ask('https://b.example/')).head.failure).toContain('not followed');
  });

  test('a loop ends after five redirects', async () => {
    relay.routes['https://loop.example/robots.txt'] = redirectTo('/robots.txt');
    expect((await ask('https://loop.example/robots.txt')).head.hasTooManyRedirects).toBe(true);
    expect(relay.asked).toHaveLength(6);
  });

  test('nothing of the caller’s goes out, and a page does not come back as a page', async () => {
    relay.routes[`${SITE}/`] = [
      200,
      '<script>',
      { 'content-type': 'text/html', 'set-cookie': 'a=b' },
    ];
    const headers = {
      cookie: 'secret',
      authorization: 'secret',
      referer: 'https://secret.example/',
      'user-agent': 'secret',
      'accept-language': 'secret',
    };
    const { response, head } = await ask(`${SITE}/`, { headers });
    expect(relay.asked).toMatchObject([
      { method: 'GET', headers: { 'user-agent': 'robots-workbench' } },
    ]);
    expect(JSON.stringify(relay.asked)).not.toMatch(/secret|2001:db8/);
    expect(response.headers.get('content-type')).toBe('application/octet-stream');
    expect(response.headers.get('set-cookie')).toBeNull();
    expect(response.headers.get('access-control-allow-origin')).toBeNull();
    expect(head.headers).toMatchObject({ 'content-type': 'text/html' });
    expect(head.headers).not.toHaveProperty('set-cookie');
  });

  test.each([
    ['another page', { headers: { origin: 'https://other.example' } }, 403],
    ['a form', { headers: { 'x-robots-workbench': '' } }, 403],
    ['a link', { method: 'GET' }, 403],
    ['a preflight', { method: 'OPTIONS' }, 403],
    ['a crawler’s name', { userAgent: 'Googlebot' }, 403],
    ['a size that is none', { maxBytes: -1 }, 400],
  ])('it refuses %s', async (_, options, status) => {
    expect((await ask(`${SITE}/robots.txt`, options)).response.status).toBe(status);
    expect(relay.asked).toEqual([]);
  });

  test('a body ends at the limit that was asked for, and at the relay’s own', async () => {
    relay.routes[`${SITE}/big-sitemap.xml`] = 'x'.repeat(11 * MIB);
    expect(await ask(`${SITE}/big-sitemap.xml`, { maxBytes: 3 })).toMatchObject({
      head: { isCut: true },
      body: 'xxx',
    });
    const { head, body } = await ask(`${SITE}/big-sitemap.xml`, { maxBytes: 50 * MIB });
    expect([head.limit, body.length]).toEqual([10 * MIB, 10 * MIB]);
  });

  // Twice the limit, since the count starts anew with each minute of the clock.
  test.each([
    [
      'one caller',
      (n) => [
        `https://site${n}.example/robots.txt`,
        { headers: { 'cf-connecting-ip': '192.0.2.7' } },
      ],
    ],
    ['one site', (n) => [`https://${n % 2 ? 'www.' : ''}busy.example/robots.txt`]],
  ])('it limits the requests of %s', async (_, nth) => {
    let answered = 0;
    while (answered <= 200 && (await ask(...nth(answered))).response.status === 200) answered++;
    expect(answered).toBeGreaterThanOrEqual(100);
    expect(answered).toBeLessThanOrEqual(200);
    expect(relay.asked).toHaveLength(answered);
  });
});

test.each([
  ['192.0.2.7', '192.0.2.7'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2'],
  ['2001:db8::5', '2001:db8:0:0'],
  ['2001::2:3:4:5:6', '2001:0:0:2'],
])('%s counts as the caller %s', (address, caller) => {
  expect(callerOf(new Request(ORIGIN, { headers: { 'cf-connecting-ip': address } }))).toBe(caller);
});
