import { expect, test } from 'vitest';
import { advise } from '../../../../src/core/advice/advise.ts';
import { reportChanges } from '../../../../src/core/effects/changes/change-report.ts';
import { describeOwnUrls } from '../../../../src/core/effects/changes/change-words.ts';
import { exportCsv } from '../../../../src/core/evidence/lists/export.ts';
import { judgeAll, linesFor } from '../../../../src/core/evidence/lists/judge.ts';
import { knownUrlsOf } from '../../../../src/core/evidence/lists/known-urls.ts';
import { WHOLE_LIST } from '../../../../src/core/evidence/lists/query.ts';
import { readSources } from '../../../../src/core/evidence/lists/read.ts';
import { unreadSitemapsIn } from '../../../../src/core/evidence/lists/sitemap-names.ts';
import { View } from '../../../../src/core/evidence/lists/view.ts';
import { findCrawler } from '../../../../src/core/robots/crawlers/find.ts';
import { createMatcher } from '../../../../src/core/robots/match/matcher.ts';
import { parse } from '../../../../src/core/robots/syntax/parse.ts';
import { lines } from '../../../support/judge.ts';
import { read } from '../../../support/lists.ts';
import { sitemap } from '../../../support/servers.ts';

const FILE = parse(
  lines(
    'User-agent: *',
    'Disallow: /a',
    'Disallow: /robots',
    'Disallow: /~b',
    'Allow: /a/b$',
    'User-agent: GPTBot',
    'Disallow: /',
  ),
);
const PATHS = ['/', '/a', '/a/b', '/robots.txt', '/%7Eb'];

test('each crawler’s column has its own verdicts, also where it shares a group', async () => {
  const { list } = await read(lines(...PATHS));
  const main = judgeAll(list, { file: FILE, host: '' }, findCrawler('Googlebot'));
  const columns = ['Bingbot', 'GPTBot', 'YandexBot', 'Wget'].map((agent) => ({
    agent,
    lines: linesFor(list, main, findCrawler(agent)),
  }));
  for (const { agent, lines: own } of columns)
    expect(
      [...own].map((line) => line >= 0),
      agent,
    ).toEqual(PATHS.map((path) => createMatcher(FILE, findCrawler(agent))(path).allowed));

  const view = new View(list, main, main, { ...WHOLE_LIST, filter: 'differ' }, columns.slice(0, 1));
  expect(view.rows(0, 9).map(({ url }) => url)).toEqual(['/robots.txt', '/%7Eb']);
  expect(await exportCsv(view, null).text()).toMatch(
    /Bingbot verdict,Bingbot line\r?\n\/robots.txt,Googlebot,Blocked,.*,Allowed,/,
  );
});

test('rules that match no URL are offered unticked, and a rule that only loses is not', async () => {
  const file = parse(
    lines('User-agent: *', 'Disallow: /a', 'Disallow: /a/b', 'Disallow: /gone/', 'Allow: /*.gif$'),
  );
  const urls = knownUrlsOf(await read('/a/b/c\n/\n'), '');
  const { rows, before, after } = advise(file, { kind: 'unmatched-rules' }, { urls });
  expect(rows.map(({ line, isTicked }) => [line, isTicked]).sort()).toEqual([
    [4, false],
    [5, false],
  ]);
  expect(after).toBe(before);
  expect(advise(file, { kind: 'unmatched-rules', ticked: [0] }, { urls }).after).toBe(
    before.replace('Disallow: /gone/\n', ''),
  );
});

test('a sitemap’s address is a sitemap to load, until its file is added', async () => {
  const source = (name, text) => ({ name, bytes: async () => Buffer.from(text) });
  const addresses = source(
    'Pasted text',
    'https://a.test/post-sitemap.xml\nhttps://a.test/sitemap_products_1.xml?from=1\n',
  );
  const unreadWith = async (...more) => [
    ...unreadSitemapsIn((await readSources([addresses, ...more])).sources),
  ];
  expect(await unreadWith()).toHaveLength(2);
  expect(
    await unreadWith(source('sitemap_products_1 (1).xml', sitemap(['https://a.test/p']))),
  ).toEqual(['https://a.test/post-sitemap.xml']);
});

test('a comparison says what happens to the user’s URLs, also when that is nothing', async () => {
  const known = knownUrlsOf(await read('/a\n/b\n'), '');
  const told = (rule) =>
    describeOwnUrls(reportChanges(parse(''), parse(lines('User-agent: *', rule)), { known }));
  expect([told('Disallow: /a'), told('Disallow: /c')]).toEqual([
    'This blocks 1 of your 2 URLs.',
    'None of your 2 URLs is newly blocked or allowed.',
  ]);
});
