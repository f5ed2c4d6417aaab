import { gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fetchLiveFile } from '../../src/cli/live/live-file.ts';
import { isPublicAddress } from '../../src/cli/live/public-host.ts';
import { jsonLines, run, runAsync, write } from '../support/cli.ts';
import { CDN_BLOCK, fakeSite, redirectTo, sitemap, sitemapIndex } from '../support/servers.ts';

const ROBOTS = 'User-agent: *\nDisallow: /cart\nCrawl-delay: 2\nSitemap: https://shop.test/a.xml\n';
const draft = write('draft.txt', ROBOTS);

async function site(routes) {
  const server = await fakeSite(routes);
  onTestFinished(server.close);
  return server;
}
const checkCart = ({ origin }, env) => runAsync(['check', origin, '/cart'], env);
/** The same server under a name that the user did not give. */
const aliasOf = ({ origin }) => origin.replace('127.0.0.1', 'localhost');

function chain(hops) {
  const routes = { '/robots.txt': redirectTo('/1'), [`/${hops}`]: ROBOTS };
  for (let hop = 1; hop < hops; hop++) routes[`/${hop}`] = redirectTo(`/${hop + 1}`);
  return routes;
}

describe('a robots.txt by address', () => {
  test.each([
    ['a file', { '/robots.txt': ROBOTS }, 1, /^$/],
    [
      'a gzipped reply',
      { '/robots.txt': [200, gzipSync(ROBOTS), { 'content-encoding': 'gzip' }] },
      1,
      /^$/,
    ],
    [
      'five redirects',
      chain(5),
      1,
      /redirects with status 301 to .*, which answered with status 200/,
    ],
    ['six redirects', chain(6), 0, /more than five times/],
    ['404', { '/robots.txt': [404, ROBOTS] }, 0, /status 404.*crawlers ignore them/],
    ['a web page', { '/robots.txt': '<!-- x --><html>Hello' }, 0, /It sent a web page/],
    ['503', { '/robots.txt': [503, ''] }, 2, /status 503.*whole site is blocked/],
    ['429', { '/robots.txt': [429, ''] }, 2, /status 429.*pauses crawling/],
    [
      'a hang-up',
      { '/robots.txt': (response) => response.destroy() },
      2,
      /connection was dropped.*whole site is blocked/,
    ],
    [
      'half a file',
      {
        '/robots.txt': (response) =>
          response.writeHead(200, { 'content-length': 99 }).write('#', () => response.destroy()),
      },
      2,
      /connection was dropped/,
    ],
    ['20 kB of headers', { '/robots.txt': [200, ROBOTS, { link: 'x'.repeat(20_000) }] }, 1, /^$/],
    [
      'a cut gzip stream',
      { '/robots.txt': [200, gzipSync(ROBOTS).subarray(0, -20), { 'content-encoding': 'gzip' }] },
      2,
      /cut off/,
    ],
    [
      'a small gzip of a huge file',
      { '/robots.txt': [200, gzipSync('#'.repeat(6 << 20)), { 'content-encoding': 'gzip' }] },
      2,
      /limit of 5 MiB/,
    ],
    [
      'a redirect off the web',
      { '/robots.txt': redirectTo('file:///robots.txt') },
      2,
      /not an http:/,
    ],
  ])('%s', async (_, routes, status, note) => {
    expect(await checkCart(await site(routes))).toMatchObject({
      status,
      stderr: expect.stringMatching(note),
    });
  });

  test('a server that never finishes meets the time limit', async () => {
    const { origin } = await site({ '/robots.txt': (response) => response.write('#') });
    await expect(fetchLiveFile(origin, 0.2)).rejects.toThrow(
      /within 0.2 seconds.*whole site is blocked/,
    );
  });

  test('a redirect to a private host that was not named is not followed', async () => {
    const other = await site({ '/robots.txt': ROBOTS });
    const first = await site({ '/robots.txt': redirectTo(`${aliasOf(other)}/robots.txt`) });
    expect(await checkCart(first)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not followed'),
    });
    first.routes['/robots.txt'] = redirectTo(`${other.origin}/robots.txt`);
    expect(await checkCart({ origin: aliasOf(first) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not followed'),
    });
    expect(other.asked).toEqual([]);
  });

  test('only unicast addresses are public', () => {
    const closed = [
      '10.1.2.3',
      '172.16.0.1',
      '192.168.0.1',
      '169.254.0.1',
      '100.64.0.1',
      '0.0.0.0',
      '::1',
      '::ffff:7f00:1',
      '::7f00:1',
      '64:ff9b::7f00:1',
      '2002:7f00:1::',
      'fd00::1',
      'fe80::1',
    ];
    const open = ['66.249.66.1', '2001:4860:4801:10::1'];
    expect([...closed, ...open].filter(isPublicAddress)).toEqual(open);
  });

  test('the proxy variables are honoured', async () => {
    const own = await site({ '/robots.txt': '' });
    const proxy = await site({ [`${own.origin}/robots.txt`]: ROBOTS });
    expect((await checkCart(own, { HTTP_PROXY: proxy.origin })).status).toBe(1);
    expect(own.asked).toEqual([]);
    expect((await checkCart(own, { http_proxy: proxy.origin, NO_PROXY: '127.0.0.1' })).status).toBe(
      0,
    );
  });

  test('a proxy passes large headers on, and its own failure is not the site’s', async () => {
    const own = await site();
    const url = `${own.origin}/robots.txt`;
    const proxy = await site({ [url]: [200, ROBOTS, { link: 'x'.repeat(20_000) }] });
    expect((await checkCart(own, { HTTP_PROXY: proxy.origin })).status).toBe(1);
    proxy.routes[url] = [407];
    expect(await checkCart(own, { HTTP_PROXY: proxy.origin })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/through your proxy\..*407.*\.\n$/),
    });
  });

  test('HTTPS goes through a tunnel, even where the proxy is written with no scheme', async () => {
    const [own, proxy, tunnels] = [await site(), await site(), []];
    proxy.server.on(
      'connect',
      ({ url }, socket) => tunnels.push(url) && socket.end('HTTP/1.1 502 Bad Gateway\r\n\r\n'),
    );
    const { status } = await checkCart(
      { origin: own.origin.replace('http', 'https') },
      { https_proxy: new URL(proxy.origin).host },
    );
    expect([status, tunnels]).toEqual([2, [new URL(own.origin).host]]);
  });

  test('every command takes one, and none writes to it', async () => {
    const { origin } = await site({ '/robots.txt': 'Disallow: /a\n' });
    expect((await runAsync(['lint', origin])).stdout).toContain('rule-outside-group');
    expect((await runAsync(['report', origin])).stdout).toContain('robots.txt report: 127.0.0.1');
    expect(await runAsync(['lint', origin, '--fix'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot be rewritten'),
    });
  });
});

describe('a sitemap index by address', () => {
  const urlsOf = ({ origin }) =>
    runAsync(['check', draft, '--urls', `${origin}/index.xml`, '--format', 'jsonl']);

  test('is followed once through, and names what it leaves out', async () => {
    const own = await site({
      '/a.xml.gz': gzipSync(sitemap(['https://shop.test/a'])),
      '/b.xml': sitemap(['https://shop.test/cart']),
    });
    const at = (...names) => names.map((name) => `${own.origin}/${name}`);
    own.routes['/index.xml'] = sitemapIndex([
      ...at('a.xml.gz', 'inner.xml', 'gone.xml'),
      `${aliasOf(own)}/private.xml`,
    ]);
    own.routes['/inner.xml'] = sitemapIndex(at('index.xml', 'inner.xml', 'b.xml'));
    const { status, stdout, stderr } = await urlsOf(own);
    expect([status, jsonLines(stdout).map(({ path }) => path)]).toEqual([1, ['/a', '/cart']]);
    expect(stderr).toMatch(
      /Sitemap 1 of 4.*gone.xml` .*status 404.*private.xml` .*is not followed/s,
    );
    expect(own.asked).toEqual(['/index.xml', '/a.xml.gz', '/inner.xml', '/gone.xml', '/b.xml']);

    own.routes['/b.xml'] = [503];
    expect((await urlsOf(own)).status).toBe(2);
  });

  test('stops at the cap', async () => {
    const own = await site();
    const names = Array.from({ length: 503 }, (_, number) => `/${number}.xml`);
    for (const name of names) own.routes[name] = sitemap([`https://shop.test${name}`]);
    own.routes['/index.xml'] = sitemapIndex(names.map((name) => own.origin + name));
    const { stdout, stderr } = await urlsOf(own);
    expect(jsonLines(stdout)).toHaveLength(500);
    expect(stderr).toContain('3 sitemaps past the cap of 500');
  });
});

describe('compare --strict', () => {
  test.each([
    ['the same file', ROBOTS.replaceAll('\n', '\r\n'), 0, /^Upload confirmed/],
    ['a byte order mark', `\uFEFF${ROBOTS}`, 0, /^Upload confirmed/],
    ['another delay', ROBOTS.replace('2', '9'), 1, /differ in Crawl-delay/],
    ['another sitemap', ROBOTS.replace('a.xml', 'b.xml'), 1, /differ in Sitemap/],
    [
      'a CDN’s block',
      CDN_BLOCK + ROBOTS,
      1,
      /Your file is live.*Cloudflare puts 10 lines.*whole site for GPTBot/s,
    ],
    ['no file', [404], 1, /^Not uploaded/],
    ['a refusal', [403], 1, /^The upload could not be checked/],
    ['the file with status 404', [404, ROBOTS], 1, /^Crawlers ignore the live robots.txt/],
  ])('%s', async (_, served, status, words) => {
    const { origin } = await site({ '/robots.txt': served });
    expect(await runAsync(['compare', '--strict', draft, origin])).toMatchObject({
      status,
      stdout: expect.stringMatching(words),
    });
  });

  test('without it, settings do not count; with it, each is a record', () => {
    const args = [
      'compare',
      draft,
      write('slow.txt', ROBOTS.replace('2', '9')),
      '--format',
      'jsonl',
    ];
    expect(run(args)).toMatchObject({ status: 0, stdout: '' });
    expect(jsonLines(run([...args, '--strict']).stdout)).toEqual([
      {
        result: 'setting',
        field: 'crawl-delay',
        removed: ['Crawl-delay: 2'],
        added: ['Crawl-delay: 9'],
      },
    ]);
  });
});
