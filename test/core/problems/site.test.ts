import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSources } from '../../../src/core/evidence/lists/read.ts';
import { factsOfUrl } from '../../../src/core/evidence/lists/url-facts.ts';
import { checkSite } from '../../../src/core/evidence/site/check-site.ts';
import { homePageOf } from '../../../src/core/evidence/site/site-check.ts';
import { readSiteCheck } from '../../../src/core/evidence/site/stored-check.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { judgementIn } from '../../../src/core/problems/evidence.ts';
import { describeProblem, headlineOf } from '../../../src/core/problems/result.ts';
import { resolveCrawler } from '../../../src/core/robots/crawlers/find.ts';
import { brief, evidenceFor, limitsIn, statesOf } from '../../support/audit.ts';
import { said } from '../../support/judge.ts';
import {
  html,
  look,
  movedTo,
  NOINDEX,
  ORIGIN,
  sitemapIndexOf,
  siteOf,
  urlset,
} from '../../support/site.ts';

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
  [
    'a sitemap that we may not fetch',
    { '/sitemap.xml': { failure: 'No.', cause: 'ours' } },
    ['info not-checked 1'],
  ],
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
      ['/a', '/b'].map((path) => [path, { ...html(), headers: { 'x-robots-tag': 'noindex' } }]),
    ),
    ['error site-noindex 2'],
  ],
  ['noindex on one listed page', { '/b': html(NOINDEX) }, ['warning sitemap-broken 1']],
  ['noindex on an unlisted page', { '/': html('', '<a href=/c>'), '/c': html(NOINDEX) }, []],
  ['a listed page that is gone', { '/b': { status: 404 } }, ['warning sitemap-broken 1']],
  ['one page that moved', { '/b': movedTo('/a') }, ['info sitemap-broken 1']],
  [
    'a login before most pages',
    { '/a': movedTo('/login?to=a'), '/b': movedTo('/login?to=b') },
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
  [
    'noindex behind a rule',
    { '/sitemap.xml': urlset('/', '/old/'), '/old/': html(NOINDEX) },
    ['warning noindex-blocked 1'],
  ],
  [
    'a blocked stylesheet',
    { '/b': html('<link rel=stylesheet href="/old/s">') },
    ['error resource-blocked 1'],
  ],
  [
    'a blocked page with its blocked stylesheet',
    { '/sitemap.xml': urlset('/', '/old/'), '/old/': html('<link rel=stylesheet href="/old/s">') },
    ['warning protected-url-blocked 1'],
  ],
  [
    'a blocked preview image',
    { '/b': html('<meta property="og:image" content="/old/i.png">') },
    ['warning preview-blocked 1'],
  ],
  ...[404, 500, 503].map((status) => [
    `every page at ${status}`,
    { '/a': { status }, '/b': { status } },
    ['error page-broken 2'],
  ]),
  ...[401, 403].map((status) => [
    `every page at ${status}`,
    { '/a': { status }, '/b': { status } },
    ['error not-checked 2'],
  ]),
  ['a blank page', { '/a': { ...html(), body: '' } }, ['info not-checked 1']],
  [
    'an error page that has status 200',
    { '/a': html('<title>404 Page not found | Shop</title>') },
    ['info not-checked 1'],
  ],
  [
    'an article about errors',
    { '/a': html('<title>Access denied errors and their causes</title>') },
    [],
  ],
  ['a dead link', { '/': html('', '<a href=/gone>') }, ['info page-broken 1']],
  [
    'a refusal of everything',
    { '/robots.txt': { status: 429 }, '/sitemap.xml': { status: 429 }, '/': { status: 429 } },
    ['error not-checked 2', 'info not-checked 1'],
  ],
  ['a sitemap that refuses us', { '/sitemap.xml': { status: 403 } }, ['warning not-checked 1']],
  ...Object.entries({
    'a relative URL': urlset('/', '/a').replace(`${ORIGIN}/a`, '/a'),
    'a raw ampersand': urlset('/', '/a?x=1&y=2'),
    'a tag that is not closed': urlset('/', '/a').replace('</loc>', ''),
    'no end': urlset('/', '/a').slice(0, -9),
    'text before it': `Warning: cannot modify headers\n${urlset('/')}`,
    'no URL': urlset(),
    '60,000 URLs': urlset(...Array.from({ length: 60_000 }, (_, at) => `/${at}.pdf`)),
  }).map(([fault, text]) => [
    `a sitemap with ${fault}`,
    { '/sitemap.xml': text, '/a?x=1&y=2': STYLED },
    ['warning sitemap-broken 1'],
  ]),
  [
    'a sitemap with CDATA, entities and empty tags',
    {
      '/sitemap.xml': `<urlset><!-- R&D --><url><loc><![CDATA[${ORIGIN}/a?x&y]]></loc><xhtml:link href="?a&amp;b" /><b/></url></urlset>`,
      '/a?x&y': STYLED,
    },
    [],
  ],
  [
    'an index in an index',
    {
      '/sitemap.xml': sitemapIndexOf('/i.xml'),
      '/i.xml': sitemapIndexOf('/s.xml'),
      '/s.xml': urlset('/'),
    },
    ['warning sitemap-broken 1'],
  ],
  [
    'missing child sitemaps',
    { '/sitemap.xml': sitemapIndexOf('/1.xml', '/2.xml') },
    ['warning sitemap-broken 2'],
  ],
  [
    'noindex behind a redirect',
    { '/b': movedTo('/b/'), '/b/': html(NOINDEX) },
    ['warning sitemap-broken 1'],
  ],
  [
    'noindex behind a meta refresh',
    { '/': html('<meta http-equiv=Refresh content="0; URL=\'/en/\'">'), '/en/': html(NOINDEX) },
    ['error site-noindex 1'],
  ],
  [
    'a stub that says noindex and leads on',
    { '/': html(`${NOINDEX}<meta http-equiv=refresh content="0;url=/a">`) },
    ['info sitemap-broken 1'],
  ],
  [
    'a refresh for browsers with no script',
    { '/': html('<noscript><meta http-equiv=refresh content="0;url=/gone"></noscript>') },
    [],
  ],
  ...['2025-01-01', 'Wed, 03 Dec 2025 13:09:53 GMT', '25 Jun 2010 15:00:00 PST'].map((date) => [
    `an end on ${date}`,
    { '/': html(`<meta name=robots content="nofollow, unavailable_after: ${date}">`) },
    ['error site-noindex 1'],
  ]),
  [
    'an end that is still to come',
    { '/': html('<meta name=robots content="unavailable_after: 2099-01-01">') },
    [],
  ],
  [
    'noindex for Bingbot',
    { '/': html('<meta name=bingbot content=noindex>') },
    ['error site-noindex 1'],
  ],
  [
    'tags that count for nothing',
    {
      '/': html(
        `<template>${NOINDEX}<link rel=stylesheet href=/old/a></template><meta property=robots content=noindex><script nomodule src=/old/b></script><link rel=canonical hreflang=de href=/old/c>`,
        '<link rel=canonical href=/old/d>',
      ),
    },
    [],
  ],
  [
    'the title of a challenge',
    { '/': html(`<title>Just a Moment Photography</title>${NOINDEX}`) },
    ['error site-noindex 1'],
  ],
  [
    'Imperva’s script on an ordinary page',
    { '/': html('<title>Shop</title><script src="/_Incapsula_Resource?SWJIYLWA=1"></script>') },
    [],
  ],
  [
    'a file in the folder that the home page leads to',
    {
      '/robots.txt': { status: 404 },
      '/': movedTo('/shop/'),
      '/shop/': STYLED,
      '/shop/robots.txt': ROBOTS,
    },
    ['error robots-not-at-root 1', 'info robots-status 1', 'info sitemap-broken 1'],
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

test.each([html(NOINDEX), movedTo('/a')])(
  'a crawler that gets another page than we do is refused',
  async (answer) => {
    const routes = { ...HEALTHY, '/': ({ userAgent }) => (userAgent ? answer : STYLED) };
    const { evidenceOf } = await look(routes, { agents: ['Googlebot'] });
    expect(problemsOf(evidenceOf())).toEqual(['warning crawler-refused 1']);
  },
);

test('a site behind a password passes no area', async () => {
  const { evidenceOf } = await look({ '*': { status: 401 } });
  expect(Object.values(statesOf(audit(evidenceOf())))).not.toContain('passed');
});

test('a noindex that an edit lays open is live already', async () => {
  const { evidenceOf } = await look({
    '/robots.txt': 'User-agent: *\nDisallow: /',
    '/': html(NOINDEX),
  });
  expect(audit(evidenceOf('User-agent: *\nDisallow:')).problems).toContainEqual(
    expect.objectContaining({ code: 'site-noindex', origin: 'live' }),
  );
});

test('a site in a folder has its sitemap looked for there', async () => {
  const routes = {
    '/robots.txt': '',
    '/': html(),
    '/shop/': html(),
    '/shop/sitemap.xml': urlset('/shop/gone'),
  };
  const { evidenceOf } = await look(routes, { address: `${ORIGIN}/shop/` });
  expect(problemsOf(evidenceOf())).toEqual(['warning sitemap-broken 1']);
});

test('a home page that is down is an error', async () => {
  const { evidenceOf } = await look({ ...HEALTHY, '/': { status: 500 } });
  expect(problemsOf(evidenceOf())[0]).toBe('error page-broken 1');
});

test('a firewall’s page is neither a noindex nor an all-clear', async () => {
  const { evidenceOf } = await look({ '/robots.txt': ROBOTS, '*': CHALLENGE });
  const result = audit(evidenceOf());
  expect(result.problems.map(brief)).toEqual(['error not-checked 1', 'warning not-checked 1']);
  expect(headlineOf(result)).toBe('Not checked: your site');
});

test('an edit that blocks a checked page’s stylesheet is an error', async () => {
  const { evidenceOf } = await look(HEALTHY);
  const { problems } = audit(evidenceOf(`${ROBOTS}Disallow: /theme/\n`));
  expect(problems).toMatchObject([{ severity: 'error', examples: [`${ORIGIN}/theme/site`] }]);
});

test('a blocked stylesheet names the pages that need it', async () => {
  const { evidenceOf } = await look(HEALTHY);
  const [{ message }] = audit(evidenceOf(`${ROBOTS}Disallow: /theme/\n`)).problems;
  expect(said(message)).toContain('2 checked pages: `/` and `/a`');
});

test('a third of a sitemap’s pages that name the home page as canonical are a warning', async () => {
  const paths = Array.from({ length: 31 }, (_, at) => `/p${at}`);
  const routes = Object.fromEntries(
    paths.map((path, at) => [path, at < 10 ? canonical('/') : html()]),
  );
  const { evidenceOf } = await look({ ...HEALTHY, ...routes, '/sitemap.xml': urlset(...paths) });
  expect(problemsOf(evidenceOf())).toEqual(['warning sitemap-broken 10']);
});

test.each([
  [{ status: 404 }, 'warning page-broken 1'],
  [{ status: 500 }, 'warning page-broken 1'],
  [{ status: 403 }, 'warning not-checked 1'],
  [html(NOINDEX), 'warning site-noindex 1'],
  [{ ...html(), isCut: true }, 'warning not-checked 1'],
])('a named page that answers %j is a %s', async (answer, expected) => {
  const { evidenceOf } = await look({ ...HEALTHY, '/named': answer }, { pages: ['/named'] });
  expect(problemsOf(evidenceOf())).toEqual([expected]);
});

test('a site in a folder of a shared host needs no page at the root', async () => {
  const { evidenceOf } = await look(
    { '/robots.txt': '', '/docs/': html() },
    { address: `${ORIGIN}/docs/` },
  );
  expect(problemsOf(evidenceOf())).toEqual([]);
});

test('pages that a script builds leave a blocked /api/ open to doubt', async () => {
  const app = html('<script src=/app.js></script>', '<div id=root></div>');
  const text = 'User-agent: *\nDisallow: /api/\n';
  for (const [page, state] of [
    [app, 'partial'],
    [{ ...app, body: app.body + 'Text. '.repeat(50) }, 'passed'],
  ]) {
    const { evidenceOf } = await look({ '/robots.txt': text, '/': page });
    expect(statesOf(audit(evidenceOf())).resources).toBe(state);
  }
});

test.each([
  ['https://shop-git-new-team.vercel.app', false],
  ['https://deploy-preview-42--shop.netlify.app', false],
  ['https://shop.vercel.app', true],
  ['https://shop.netlify.app', true],
])('the noindex header of %s counts: %s', async (address, counts) => {
  const page = { ...html(), headers: { 'x-robots-tag': 'noindex' } };
  const check = await checkSite(siteOf({ '/': page }, address).fetcher, { address, now: 0 });
  expect([Boolean(homePageOf(check).noindex), check.omissions.length]).toEqual([
    counts,
    counts ? 0 : 1,
  ]);
});

describe('a CDN’s block', () => {
  const block = (...names) =>
    `# BEGIN Cloudflare Managed content\nUser-agent: *\nAllow: /\n\n${names.map((name) => `User-agent: ${name}\nDisallow: /\n`).join('\n')}# END Cloudflare Managed Content\n`;
  const usual = block('Amazonbot', 'Applebot-Extended', 'CCBot', 'Google-Extended', 'GPTBot');
  test.each([
    [usual + ROBOTS, ROBOTS, 'info', /adds its own.*It blocks .*GPTBot/],
    [usual, ROBOTS, 'warning', /in place of yours/],
    [
      `${usual}User-agent: *\nDisallow: /\n`,
      'User-agent: *\nDisallow: /\n',
      'warning',
      /override.*Disallow: \//,
    ],
    [usual + ROBOTS, `${ROBOTS}User-agent: GPTBot\nDisallow:\n`, 'warning', /override.*GPTBot/],
    [block('Bingbot') + ROBOTS, ROBOTS, 'warning', /blocks Bingbot/],
    [
      '# As a condition of accessing this website, you agree\n',
      ROBOTS,
      'warning',
      /in place of yours/,
    ],
  ])('%#', async (live, text, severity, words) => {
    const { evidenceOf } = await look({ ...HEALTHY, '/robots.txt': live });
    const problem = audit(evidenceOf(text)).problems.find(({ code }) => code === 'cdn-rules');
    expect(problem.severity).toBe(severity);
    expect(said(describeProblem(problem))).toMatch(words);
  });
});

describe('a later check', () => {
  const text = `${ROBOTS}Disallow: /b$\n`;
  const again = async (first, changes, options) =>
    look(
      { ...first, ...changes },
      { earlier: (await look(first, options)).check, now: Date.UTC(2026, 1, 1) },
    );

  test.each([404, 503])(
    'keeps the URLs of a sitemap that answers %i, with their date',
    async (status) => {
      const result = audit((await again(HEALTHY, { '/sitemap.xml': { status } })).evidenceOf(text));
      expect(result.problems.map(brief)).toEqual([
        'error newly-blocked 1',
        'warning sitemap-broken 1',
      ]);
      expect(limitsIn(result)).toContain('15 Jan 2026');
    },
  );

  test('drops what a sitemap no longer lists, and what was fixed', async () => {
    const { evidenceOf } = await again(
      { ...HEALTHY, '/a': html(NOINDEX) },
      { '/sitemap.xml': urlset('/', '/a'), '/a': html() },
    );
    expect(problemsOf(evidenceOf(text))).toEqual([]);
  });

  test('keeps a refusal that it did not test', async () => {
    const routes = { ...HEALTHY, '/': ({ userAgent }) => (userAgent ? { status: 503 } : STYLED) };
    const { evidenceOf } = await again(routes, {}, { agents: ['Googlebot'] });
    expect(problemsOf(evidenceOf())).toEqual(['warning crawler-refused 1']);
  });

  test.each([
    [ROBOTS, 1],
    [{ status: 403 }, 1],
    [{ status: 404 }, 0],
  ])('looks again for a misplaced file: %j', async (answer, problems) => {
    const routes = { ...HEALTHY, '/m/': html(), '/m/robots.txt': 'User-agent: *\nDisallow: /x' };
    const { evidenceOf } = await again(
      routes,
      { '/m/robots.txt': answer === ROBOTS ? routes['/m/robots.txt'] : answer },
      { address: `${ORIGIN}/m/` },
    );
    expect(problemsOf(evidenceOf())).toEqual(Array(problems).fill('error robots-not-at-root 1'));
  });
});

test('a site check of version 2 is read whole', async () => {
  const json = readFileSync('test/fixtures/site-check-v2.json', 'utf8');
  const siteCheck = readSiteCheck('', json);
  expect(siteCheck).toEqual(JSON.parse(json));
  const list = await readSources([], { siteChecks: () => [siteCheck] });
  expect(problemsOf(evidenceFor(ROBOTS, { list, siteCheck }))).toEqual([
    'warning crawler-refused 1',
    'warning sitemap-broken 1',
    'warning not-checked 1',
  ]);
});

test('a sitemap that version 1 did not read stays a gap', () => {
  const first = JSON.parse(readFileSync('test/fixtures/site-check-v1.json', 'utf8'));
  first.omissions.push(
    `The sitemap ${ORIGIN}/child.xml was not read. It answered with status 403.`,
  );
  const siteCheck = readSiteCheck('', JSON.stringify(first));
  expect(statesOf(audit(evidenceFor(ROBOTS, { siteCheck }))).sitemaps).toBe('partial');
});

test('a site check of version 1 is read whole', async () => {
  const siteCheck = readSiteCheck('', readFileSync('test/fixtures/site-check-v1.json', 'utf8'));
  const list = await readSources([], { siteChecks: () => [siteCheck] });
  expect(list.list.size).toBe(5);
  expect(problemsOf(evidenceFor(ROBOTS, { list, siteCheck }))).toEqual([
    'warning crawler-refused 1',
    'warning noindex-blocked 1',
    'info sitemap-broken 1',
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
