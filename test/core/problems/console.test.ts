import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { advise } from '../../../src/core/advice/advise.ts';
import { plainText } from '../../../src/core/base/text/message.ts';
import { parse } from '../../../src/core/robots/syntax/parse.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { evidenceFor } from '../../support/audit.ts';
import { lines } from '../../support/judge.ts';
import { read, workbook } from '../../support/lists.ts';
import { BLOCKED, exportOf, INDEXED, SITE } from '../../support/search-console.ts';
import { sitemap } from '../../support/servers.ts';
import { look } from '../../support/site.ts';

const FILE = lines(
  'User-agent: *',
  'Disallow: /cart',
  'Disallow: /guides/',
  'Disallow: /*?sort=',
  'Disallow: /account/',
);

async function auditOf(files, text = FILE, more = {}) {
  const result = audit(evidenceFor(text, { list: await read(files), ...more }));
  return {
    ...result,
    steps: result.console.flatMap(({ groups }) =>
      groups.map(({ rule, step, urls }) => `${rule} ${step} ${urls.length}`),
    ),
    codes: result.problems
      .filter(({ code }) => code.startsWith('console'))
      .map(({ severity, code }) => `${severity} ${code}`),
  };
}

test.each([
  [BLOCKED, 'blocked'],
  [INDEXED, 'indexed'],
  ['Indexiert, obwohl durch robots.txt-Datei blockiert', 'indexed'],
  ['Bloquée par le fichier robots.txt', 'blocked'],
  ['Robots.txt tarafından engellenmesine rağmen dizine eklendi', null],
  [undefined, null],
  ['Page with redirect', 'other'],
  ['Seite mit Weiterleitung', 'other'],
])('the reason %s is %s', async (text, reason) => {
  const { sources, list } = await read(exportOf(text, ['/a', '/b']));
  expect(sources[0].console).toMatchObject({ reason, total: 2, date: '2026-12-30' });
  expect(list.console.blocked.size + list.console.indexed.size).toBe(
    ['blocked', 'indexed'].includes(reason) ? 2 : 0,
  );
});

test('a workbook is read as its ZIP is', async () => {
  const sheet = (...rows) => rows.map((row) => row.map((value) => ({ value })));
  const { list } = await read(
    await workbook({
      Chart: sheet(['Date', 'Affected pages'], [46386, 1]),
      Table: sheet(['URL', 'Zuletzt gecrawlt'], [`${SITE}/a`, 46380]),
      Metadata: sheet(['Property', 'Value'], ['Sitemap', 'All known pages'], ['Issue', INDEXED]),
    }),
  );
  expect(list.indexedUrls).toEqual([`${SITE}/a`]);
});

test('with no reason it is a gap until the user gives one', async () => {
  const table = `URL,Last crawled\n${SITE}/guides/a,2026-12-21\n`;
  expect(
    (await auditOf(table)).gaps
      .flatMap(({ cautions }) => cautions)
      .map(plainText)
      .join(),
  ).toContain('which reason');
  expect((await read(table, { reason: 'blocked' })).list.console.blocked.size).toBe(1);
});

test.each([
  ['a title', `My export\nURL,Last crawled\n${SITE}/a,2026-12-21`, 1],
  ['another order', `Last crawled,URL\n2026-12-21,${SITE}/a`, 1],
  ['notes', `URL,Last crawled,Notes\n${SITE}/a,2026-12-21,ask`, 1],
  ['a last comma', `URL,Last crawled,\r\n${SITE}/a,2026-12-21,\n`, 1],
  ['another tool’s columns', `URL,Clicks,Last crawled,Size\n${SITE}/a,1,2026-12-21,5`, 0],
])('a table with %s', async (_, table, size) => {
  expect((await read(table, { reason: 'blocked' })).list.console.blocked.size).toBe(size);
});

test('blocked URLs are asked about, unless their kind or a sitemap answers', async () => {
  const urls = [
    '/cart',
    '/cart/add/4',
    '/guides/a',
    '/a?sort=price',
    '/sale',
    'https://shop.example/guides/b',
  ];
  const { steps, codes, problems } = await auditOf(exportOf(BLOCKED, urls));
  expect(steps).toEqual([
    'Disallow: /guides/ ask 1',
    ' no-file 1',
    'Disallow: /cart nothing 2',
    'Disallow: /*?sort= nothing 1',
    ' request 1',
  ]);
  expect(codes).toEqual([
    'warning console-blocked',
    'info console-blocked',
    'info console-blocked',
  ]);
  expect(problems[0]).toMatchObject({ lines: [3], fix: undefined });
  expect(
    (await auditOf([exportOf(BLOCKED, ['/guides/a']), sitemap([`${SITE}/guides/a`])])).steps,
  ).toEqual(['Disallow: /guides/ allow 1']);
  expect((await auditOf(exportOf(BLOCKED, ['/cart', '/cartoons']))).steps).toEqual([
    'Disallow: /cart ask 2',
  ]);
});

test('indexed pages need noindex first, and endless ones keep their block', async () => {
  const { steps, codes } = await auditOf(
    exportOf(INDEXED, ['/account/in', '/a?sort=price', '/sale']),
  );
  expect(steps).toEqual([
    'Disallow: /account/ noindex-first 1',
    'Disallow: /*?sort= keep 1',
    ' validate 1',
  ]);
  expect(codes[0]).toBe('warning console-indexed-blocked');
  const crawl = `Address,Status Code,Meta Robots 1\n${SITE}/guides/a,200,noindex\n`;
  expect((await auditOf([exportOf(INDEXED, ['/guides/a', '/guides/b']), crawl])).steps).toEqual([
    'Disallow: /guides/ has-noindex 2',
  ]);
});

test('No is the mark of what is intended, and Yes gives a fix that ends the problem', async () => {
  const files = exportOf(BLOCKED, ['/guides/a']);
  const marked = advise(
    parse(FILE),
    { kind: 'mark', code: 'console-blocked', lines: [3] },
    {},
  ).after;
  expect(await auditOf(files, marked)).toMatchObject({
    steps: ['Disallow: /guides/ nothing 1'],
    codes: [],
  });
  expect(
    advise(parse(marked), { kind: 'unmark', codes: ['console-blocked'], line: 3 }, {}).after,
  ).toBe(FILE);

  const { problems } = await auditOf(files, FILE, { wantedRules: ['Disallow: /guides/'] });
  const { after } = advise(parse(FILE), problems[0].fix.request, {});
  expect((await auditOf(files, after)).steps).toEqual([' request 1']);
});

test('the true total is told where there are only examples', async () => {
  const { problems } = await auditOf(exportOf(BLOCKED, ['/guides/a'], 5400));
  expect(problems[0].details.map(plainText).join()).toMatch(
    /at most 1,000 examples.*5,400 affected pages/,
  );
});

test.each([
  [
    'Critical issues.csv',
    'Reason,Source,Validation,Pages\nBlocked by robots.txt,Website,Not Started,4\n',
  ],
  ['Summary crawl stats chart.csv', 'Host,Crawl requests\nwww.shop.example,40\n'],
])('an export with %s says what to export instead', async (name, text) => {
  await expect(read(zipSync({ [name]: strToU8(text) }))).rejects.toThrow(
    /no URLs to test.*choose one reason/,
  );
});

test('a site check reads a few indexed pages, and no private one', async () => {
  const indexed = [
    '/account/me',
    '/cart/add/4',
    '/a?sort=price',
    ...Array.from({ length: 20 }, (_, n) => `/guides/${n}`),
  ];
  const { check } = await look({ '/robots.txt': FILE, '/': '<p>Home' }, { indexed });
  const asked = check.requests
    .map(({ url }) => new URL(url).pathname)
    .filter((path) => /^\/(?:a|cart|guides)/.test(path));
  expect(asked).toEqual([0, 1, 2, 3, 4, 5].map((n) => `/guides/${n}`));
});
