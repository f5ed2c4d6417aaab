import { expect, test } from 'vitest';
import { exportCsv } from '../../../../src/core/evidence/lists/export.ts';
import { judgeAll } from '../../../../src/core/evidence/lists/judge.ts';
import { View } from '../../../../src/core/evidence/lists/view.ts';
import { findCrawler, parse } from '../../../../src/index.ts';
import { lines } from '../../../support/judge.ts';
import { read } from '../../../support/lists.ts';

const { list } = await read([
  lines(
    'URL,Clicks',
    '/a/1,5',
    '/b/1,6',
    '/a/2.js,7',
    '/old,1',
    '/free,2',
    'https://other.test/a/3,0',
    '=cmd/x,0',
  ),
  '<urlset><url><loc>/b/1</loc></url></urlset>',
]);
const judge = (...rules) =>
  judgeAll(
    list,
    { file: parse(lines('User-agent: *', ...rules)), host: 'other.test' },
    findCrawler('Googlebot'),
  );
const viewOf = (query) =>
  new View(list, judge('Disallow: /b/', 'Disallow: /a/'), judge('Disallow: /old'), {
    site: '',
    filter: 'all',
    search: '',
    rule: null,
    sort: null,
    ...query,
  });

test('counts verdicts, changes, call-outs and each line’s share', () => {
  const { tallies, perLine } = viewOf({}).summary;
  expect(tallies).toMatchObject({
    blocked: { count: 4 },
    newlyBlocked: { count: 4, weight: 18 },
    newlyAllowed: { count: 1, weight: 1 },
    protected: { count: 3 },
    assets: { count: 1 },
  });
  expect(Object.fromEntries(perLine)).toEqual({ 2: 1, 3: 3 });
  expect(viewOf({ filter: 'newlyAllowed' }).summary.rules).toEqual([
    { rule: -2, text: 'Disallow: /old', count: 1, weight: 1, hits: 0 },
  ]);
});

test.each([
  [{ filter: 'newlyBlocked' }, '/a/2.js /a/1 https://other.test/a/3 /b/1'],
  [{ filter: 'newlyBlocked', rule: 'Disallow: /b/' }, '/b/1'],
  [
    { filter: 'newlyBlocked', rule: 'Disallow: /edited' },
    '/a/2.js /a/1 https://other.test/a/3 /b/1',
  ],
  [
    { filter: 'blocked', site: 'https://example.com', sort: { by: 'url', descending: true } },
    '/b/1 /a/2.js /a/1',
  ],
  [
    { search: '/A/', sort: { by: 'weight', descending: false } },
    'https://other.test/a/3 /a/1 /a/2.js',
  ],
  [{ search: '1', sort: { by: 'line', descending: false } }, '/b/1 /a/1'],
])('%j', (query, urls) =>
  expect(
    viewOf(query)
      .rows(0, 9)
      .map(({ url }) => url)
      .join(' '),
  ).toBe(urls),
);

test('the export has a byte order mark, and keeps a formula as text', async () => {
  const bytes = await exportCsv(viewOf({ search: 'cmd' }), 'Clicks').arrayBuffer();
  expect(Buffer.from(bytes).toString()).toBe(
    `\uFEFFURL,User-agent,Verdict,Line,Rule,Baseline verdict,Clicks\r\n"'=cmd/x",Googlebot,Allowed,,,Allowed,0\r\n`,
  );
});

test('a search finds letters that the list has escaped, in either case', async () => {
  const { list: own } = await read('/caf%C3%A9\n/CAF%C3%89\n/thé\n/other');
  const all = judgeAll(own, { file: parse(''), host: '' }, findCrawler('Googlebot'));
  const found = (search) =>
    new View(own, all, all, { site: '', filter: 'all', search, rule: null, sort: null }).summary
      .shown;
  expect(['café', 'th%c3%a9'].map(found)).toEqual([2, 1]);
});
