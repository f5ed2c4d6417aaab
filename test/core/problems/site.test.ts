import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSources } from '../../../src/core/evidence/lists/read.ts';
import { factsOfUrl } from '../../../src/core/evidence/lists/url-facts.ts';
import { readSiteCheck } from '../../../src/core/evidence/site/site-check.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { judgementIn } from '../../../src/core/problems/evidence.ts';
import { headlineOf } from '../../../src/core/problems/result.ts';
import { resolveCrawler } from '../../../src/core/robots/crawlers/find.ts';
import { brief, evidenceFor, limitsIn } from '../../support/audit.ts';
import { said } from '../../support/judge.ts';
import { html, look, NOINDEX, ORIGIN, urlset } from '../../support/site.ts';

const ROBOTS = `User-agent: *\nDisallow: /old/\nSitemap: ${ORIGIN}/sitemap.xml\n`;
const STYLED = html('<link rel=stylesheet href="/theme/site">');
const HEALTHY = {
  '/robots.txt': ROBOTS,
  '/sitemap.xml': urlset('/', '/a', '/b'),
  '/': STYLED,
  '/a': STYLED,
  '/b': html(),
};
const CHALLENGE = { status: 403, body: `<title>Just a moment...</title>${NOINDEX}` };
const redirectTo = (location) => ({ status: 302, headers: { location } });
const canonical = (url) => html(`<link rel=canonical href="${url}">`);
const problemsOf = (evidence) => audit(evidence).problems.map(brief);

test.each([
  ['nothing wrong', {}, []],
  ['a server error', { '/robots.txt': { status: 503 } }, ['error robots-status 1']],
  [
    'rules sent with 404',
    { '/robots.txt': { status: 404, body: ROBOTS } },
    ['error robots-status 1'],
  ],
  ['no file', { '/robots.txt': { status: 404 } }, ['info robots-status 1']],
  [
    'another type',
    { '/robots.txt': { body: ROBOTS, headers: { 'content-type': 'text/html' } } },
    ['info robots-content-type 1'],
  ],
  ['a missing sitemap', { '/sitemap.xml': { status: 404 } }, ['warning sitemap-broken 1']],
  ['a sitemap that we may not fetch', { '/sitemap.xml': { failure: 'No.', cause: 'ours' } }, []],
  [
    'a blocked image in the sitemap',
    {
      '/sitemap.xml': urlset('/').replace(
        '</loc>',
        `</loc><image:image><image:loc>${ORIGIN}/old/i</image:loc></image:image>`,
      ),
    },
    ['warning protected-url-blocked 1'],
  ],
  [
    'a blocked link in llms.txt',
    { '/llms.txt': '# Shop\n- [Guide](old/guide.md)\n- [Code](https://other.test/old/x)' },
    ['warning protected-url-blocked 1'],
  ],
  [
    'a page in Latin-1 that is its own canonical',
    {
      '/sitemap.xml': urlset('/', '/caf%C3%A9'),
      '/robots.txt': `${ROBOTS}Disallow: /*%EF%BF%BD`,
      '/caf%C3%A9': {
        headers: { 'content-type': 'text/html' },
        body: Buffer.from('<meta charset="iso-8859-1"><link rel=canonical href="/café">', 'latin1'),
      },
    },
    [],
  ],
  ['noindex on the home page', { '/': html(NOINDEX) }, ['error site-noindex 1']],
  [
    'noindex in the headers of most pages',
    Object.fromEntries(
      ['/a', '/b'].map((path) => [path, { headers: { 'x-robots-tag': 'noindex' } }]),
    ),
    ['error site-noindex 2'],
  ],
  ['noindex on one listed page', { '/b': html(NOINDEX) }, ['warning sitemap-broken 1']],
  ['noindex on an unlisted page', { '/': html('', '<a href=/c>'), '/c': html(NOINDEX) }, []],
  ['a listed page that is gone', { '/b': { status: 404 } }, ['warning sitemap-broken 1']],
  ['one page that moved', { '/b': redirectTo('/a') }, []],
  [
    'a login before most pages',
    { '/a': redirectTo('/login?to=a'), '/b': redirectTo('/login?to=b') },
    ['warning sitemap-broken 2'],
  ],
  [
    'one canonical for most pages',
    { '/a': canonical('/'), '/b': canonical('/') },
    ['warning sitemap-broken 2'],
  ],
  [
    'a canonical on another site',
    { '/b': canonical('https://other.example/b') },
    ['warning sitemap-broken 1'],
  ],
  ['noindex behind a rule', { '/old/': html(NOINDEX) }, ['warning noindex-blocked 1']],
  [
    'a blocked stylesheet',
    { '/b': html('<link rel=stylesheet href="/old/s">') },
    ['error resource-blocked 1'],
  ],
  [
    'a blocked page with its blocked stylesheet',
    { '/old/': html('<link rel=stylesheet href="/old/s">') },
    [],
  ],
  [
    'a blocked preview image',
    { '/b': html('<meta property="og:image" content="/old/i.png">') },
    ['warning preview-blocked 1'],
  ],
])('a site with %s', async (_, routes, expected) => {
  const { evidenceOf } = await look({ ...HEALTHY, ...routes });
  const codes = problemsOf(evidenceOf()).filter(
    (each) => !/ (?:no-sitemap|empty-file) /.test(each),
  );
  expect(codes).toEqual(expected);
});

test('a fault of the live site stays that after an edit', async () => {
  const { evidenceOf } = await look({ ...HEALTHY, '/': html(NOINDEX) });
  for (const text of [ROBOTS, `${ROBOTS}# new\n`])
    expect(headlineOf(audit(evidenceOf(text)))).toBe('Fix 1 error on your live site');
});

test('a file in a folder is not taken for the site’s', async () => {
  const routes = { '/manual/robots.txt': ROBOTS, '/': html() };
  for (const address of [`${ORIGIN}/manual/robots.txt`, `${ORIGIN}/manual`]) {
    const { evidenceOf } = await look(routes, { address });
    expect(problemsOf(evidenceOf())[0]).toBe('error robots-not-at-root 1');
  }
});

test('a crawler’s name is used only when asked, and its refusal is a problem', async () => {
  const routes = {
    ...HEALTHY,
    '/': ({ userAgent }) => (/Googlebot/.test(userAgent) ? { status: 403 } : STYLED),
  };
  expect((await look(routes)).requests.filter(({ userAgent }) => userAgent)).toEqual([]);
  const { evidenceOf } = await look(routes, { agents: ['googlebot', 'Bingbot'] });
  expect(problemsOf(evidenceOf())).toEqual(['warning crawler-refused 1']);
});

test('a home page that is down is an error', async () => {
  const { evidenceOf } = await look({ ...HEALTHY, '/': { status: 500 } });
  expect(problemsOf(evidenceOf())[0]).toBe('error page-broken 1');
});

test('a firewall’s page is neither a noindex nor an all-clear', async () => {
  const { evidenceOf } = await look({ '/robots.txt': ROBOTS, '*': CHALLENGE });
  const result = audit(evidenceOf());
  expect(result.problems).toEqual([]);
  expect(headlineOf(result)).toContain('Not checked');
  expect(limitsIn(result)).toContain('refused our request');
});

test('an edit that blocks a checked page’s stylesheet is an error', async () => {
  const { evidenceOf } = await look(HEALTHY);
  const { problems } = audit(evidenceOf(`${ROBOTS}Disallow: /theme/\n`));
  expect(problems).toMatchObject([{ severity: 'error', examples: [`${ORIGIN}/theme/site`] }]);
});

test('a site check of version 1 is read whole', async () => {
  const siteCheck = readSiteCheck('', readFileSync('test/fixtures/site-check-v1.json', 'utf8'));
  const list = await readSources([], { siteChecks: [siteCheck] });
  expect(list.list.size).toBe(5);
  expect(problemsOf(evidenceFor(ROBOTS, { list, siteCheck }))).toEqual([
    'warning crawler-refused 1',
    'warning noindex-blocked 1',
  ]);
});

describe('the tested URL', async () => {
  const { evidenceOf } = await look({
    ...HEALTHY,
    '/sitemap.xml': urlset('/', '/a', '/b', '/gone', '/moved'),
    '/b': html(NOINDEX),
    '/moved': { status: 301, headers: { location: '/a' } },
  });
  const evidence = evidenceOf(`${ROBOTS}Disallow: /theme/\n`);
  const factsOf = (path, site = ORIGIN) =>
    factsOfUrl(
      evidence.list.list,
      [evidence.siteCheck],
      judgementIn(evidence),
      resolveCrawler('Googlebot'),
      site,
      path,
    );

  test.each([
    ['/b', 'the page says noindex', 'out of search results'],
    ['/gone', 'the page has status 404', 'status 404'],
    ['/a', '1 of its files is blocked', '/theme/site'],
    ['/moved', undefined, `301 to \`${ORIGIN}/a\``],
  ])('%s is allowed, but %s', (path, but, words) => {
    const [fact, ...rest] = factsOf(path);
    expect([fact.but, rest]).toEqual([but, []]);
    expect(said(fact.message)).toContain(words);
  });

  test('takes no facts from another page or host', () => {
    expect([...factsOf('/unknown'), ...factsOf('/b', 'https://blog.example')]).toEqual([]);
  });
});
