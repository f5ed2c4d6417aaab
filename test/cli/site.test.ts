import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { jsonLines, runAsync, scratch, write } from '../support/cli.ts';
import { fakeSite, redirectTo, sitemap } from '../support/servers.ts';

const OPEN = 'User-agent: *\nDisallow: /cart\n';
const draft = write('draft.txt', OPEN);
const blocksStyles = write('styles.txt', `${OPEN}Disallow: /theme/\n`);
const STYLED = '<!doctype html><link rel="stylesheet" href="/theme/main"><a href="/a">A</a>';
const NOINDEX = '<!doctype html><meta name="robots" content="noindex">';

async function site(routes) {
  const robots = [200, OPEN, { 'content-type': 'text/plain' }];
  const server = await fakeSite({ '/robots.txt': robots, '/': STYLED, '/a': STYLED, ...routes });
  onTestFinished(server.close);
  return server;
}

async function audit(...args) {
  const { status, stdout, stderr } = await runAsync(['audit', ...args, '--format', 'jsonl']);
  const problems = stdout === '' ? [] : jsonLines(stdout);
  return { status, stderr, problems, codes: problems.map(({ code }) => code) };
}

describe('a live site', () => {
  test('needs only its URL, and is asked for its robots.txt once', async () => {
    const { origin, routes, asked } = await site();
    routes['/sitemap.xml'] = sitemap([`${origin}/`, `${origin}/cart`]);
    expect(await audit(origin)).toMatchObject({
      status: 0,
      codes: ['protected-url-blocked'],
      stderr: expect.stringContaining('2 pages read'),
    });
    expect(asked.filter((path) => path === '/robots.txt')).toHaveLength(1);
    routes['/'] = NOINDEX;
    expect(await audit(origin)).toMatchObject({
      status: 1,
      codes: expect.arrayContaining(['site-noindex']),
    });
  });

  test('is the baseline and the evidence for a local file, in a report too', async () => {
    const { origin } = await site();
    expect(await audit(blocksStyles, '--site', origin)).toMatchObject({
      status: 1,
      codes: expect.arrayContaining(['resource-blocked']),
      problems: expect.arrayContaining([expect.objectContaining({ origin: 'edit' })]),
    });
    const { stdout } = await runAsync(['report', blocksStyles, '--site', origin]);
    expect(stdout).toContain('/theme/main');
  });

  test('is asked for the pages that are named, and no more than --pages', async () => {
    const { origin, asked } = await site({ '/b': STYLED });
    await audit(origin, '--page', '/b', '--pages', '2');
    expect(asked.filter((path) => !path.includes('.'))).toEqual(['/', '/b']);
  });

  test('is asked as a crawler only with --as', async () => {
    const { origin } = await site({
      '/': (response) =>
        response.writeHead(/Googlebot/.test(response.req.headers['user-agent']) ? 403 : 200).end(),
    });
    expect((await audit(origin)).codes).toEqual([]);
    expect((await audit(origin, '--as', 'googlebot')).codes).toEqual(['crawler-refused']);
  });

  test('that is down fails the audit, and our own failure is not blamed on it', async () => {
    const { origin, routes } = await site({ '/': [500] });
    expect(await audit(origin)).toMatchObject({
      status: 1,
      problems: [{ code: 'page-broken', message: expect.stringContaining('status 500') }],
    });
    routes['/robots.txt'] = (response) => response.destroy();
    for (const args of [[origin], [draft, '--site', origin]])
      expect(await audit(...args)).toMatchObject({ status: 1, codes: ['robots-status'] });
    for (const served of [[407], redirectTo(origin.replace('127.0.0.1', 'localhost'))]) {
      routes['/robots.txt'] = served;
      expect(await audit(origin)).toMatchObject({
        status: 2,
        codes: [],
        stderr: expect.not.stringContaining('blocked'),
      });
    }
  });

  test.each([
    [202, '', { 'x-amzn-waf-action': 'challenge' }],
    [429, '<html>', { 'x-vercel-mitigated': 'challenge' }],
    [403, '<html>', { 'cf-mitigated': 'challenge' }],
  ])('whose robots.txt is a challenge with status %i is not judged', async (...served) => {
    const { origin } = await site({ '/robots.txt': served });
    for (const args of [[origin], [draft, '--site', origin]])
      expect(await audit(...args)).toMatchObject({ status: 1, codes: ['not-checked'] });
    for (const args of [
      ['check', origin, '/'],
      ['lint', origin],
      ['compare', draft, origin],
    ])
      expect(await runAsync(args)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('test for bots'),
      });
  });

  test('that speaks no HTTPS is told so in plain words', async () => {
    const { origin } = await site();
    expect((await audit(origin.replace('http', 'https'))).stderr).toMatch(
      /fetched\. No HTTPS connection[^:]*$/,
    );
  });

  test('that sends its rules with status 404 has an error', async () => {
    const { origin } = await site({ '/robots.txt': [404, OPEN] });
    expect(await audit(origin)).toMatchObject({ status: 1, codes: ['robots-status'] });
  });
});

describe('a robots.txt in a subfolder', () => {
  test('is said to have no effect, by every command', async () => {
    const { origin } = await site({ '/robots.txt': [404], '/manual/robots.txt': OPEN });
    const url = `${origin}/manual/robots.txt`;
    for (const args of [
      ['check', url, '/cart'],
      ['lint', url],
      ['tidy', url],
    ])
      expect((await runAsync(args)).stderr).toContain('Crawlers do not read');
    expect((await runAsync(['report', url])).stdout).toContain('Crawlers do not read');
    expect(await runAsync(['compare', '--strict', draft, url])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^That robots.txt is where no crawler looks/),
    });
    expect(await audit(url)).toMatchObject({
      status: 1,
      codes: ['robots-not-at-root', 'robots-status'],
    });
  });

  test('is in effect where the root redirects to it', async () => {
    const { origin } = await site({
      '/robots.txt': redirectTo('/manual/robots.txt'),
      '/manual/robots.txt': OPEN,
    });
    expect(
      await runAsync(['compare', '--strict', draft, `${origin}/manual/robots.txt`]),
    ).toMatchObject({ status: 0, stderr: '' });
  });

  test('that is missing does not mean that everything is allowed', async () => {
    const { origin } = await site();
    expect(await runAsync(['check', `${origin}/blog/robots.txt`, '/cart'])).toMatchObject({
      status: 2,
      stdout: '',
    });
  });
});

describe('a built site', () => {
  function folderOf(files) {
    const folder = join(mkdtempSync(join(scratch, 'built-')), 'dist');
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return folder;
  }

  test('has each page read once, and takes its host from its sitemap', async () => {
    const folder = folderOf({
      'index.html': '<a href="/a">A</a>',
      'a.html': '',
      'cart/index.html': '',
      'café #1/index.html': '<script src="https://shop.example/theme/app"></script>',
      'sitemap.xml': sitemap(['https://shop.example/a', 'https://shop.example/cart']),
    });
    expect(await audit(blocksStyles, '--site', folder)).toMatchObject({
      status: 1,
      codes: ['resource-blocked', 'protected-url-blocked'],
      stderr: expect.stringContaining('4 pages read'),
    });
  });

  test('says what limits the result', async () => {
    const folder = folderOf({ 'index.html': '', 'a.html': '', 'robots.txt': 'Disallow: /' });
    expect((await audit(draft, '--site', folder, '--pages', '1')).stderr).toMatch(
      /Name it with --host.*has 2 pages, and the limit was 1.*robots.txt that is different/s,
    );
  });

  test('is never left by a path or a link', async () => {
    const folder = folderOf({ 'index.html': '', '../beside.html': NOINDEX });
    symlinkSync('../beside.html', join(folder, 'link.html'));
    const { stderr, problems } = await audit(
      draft,
      '--site',
      folder,
      '--page',
      '/..%2Fbeside.html',
      '--page',
      '/link.html',
    );
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('The folder has no file for it'),
      expect.stringContaining('behind a symbolic link'),
    ]);
    expect(stderr).toContain('were not followed: /link.html');
  });

  test('is read through the links that stay in it', async () => {
    const folder = folderOf({
      'index.html': '',
      'v2/index.html': '',
      'sitemap.xml': sitemap(['https://shop.example/latest/']),
    });
    symlinkSync('v2', join(folder, 'latest'));
    symlinkSync('..', join(folder, 'v2', 'up'));
    expect(await audit(draft, '--site', folder)).toMatchObject({
      codes: [],
      stderr: expect.stringContaining('3 pages read'),
    });
  });

  test('has a file for every URL of its sitemap, in the same letter case', async () => {
    const urls = ['/', '/about/', '/gone.pdf'].map((path) => `https://shop.example${path}`);
    const folder = folderOf({
      'index.html': '',
      'About/index.html': '',
      'sitemap.xml': sitemap(urls),
    });
    expect((await audit(draft, '--site', folder)).problems).toMatchObject([
      {
        code: 'sitemap-broken',
        examples: urls.slice(1),
        message: expect.stringContaining('It has /About/index.html'),
      },
    ]);
  });

  test('under a base path has its robots.txt where no crawler looks', async () => {
    const base = 'https://me.example/project/';
    const folder = folderOf({
      'index.html': '',
      'a/index.html': '',
      'sitemap.xml': sitemap([base, `${base}a/`]),
      'robots.txt': `User-agent: *\nDisallow:\nSitemap: ${base}sitemap.xml\n`,
    });
    expect((await audit(join(folder, 'robots.txt'), '--site', folder)).problems).toMatchObject([
      { code: 'robots-not-at-root', examples: [`${base}robots.txt`] },
    ]);
  });
});

test.each([
  [['--site', 'dist'], /no folder "dist"/],
  [['--site', mkdtempSync(join(scratch, 'empty-'))], /no HTML pages/],
  [['--site', '.', '--as', 'GPTBot'], /needs a live site/],
  [['--site', '.', '--pages', '1001'], /from 1 to 1,000/],
  [['--page', '/a'], /only be used with --site/],
  [['--site', 'http://127.0.0.1:1', '--host', 'shop.example'], /another host/],
])('refuses %j', async (flags, words) => {
  expect(await audit(draft, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(words),
  });
});
