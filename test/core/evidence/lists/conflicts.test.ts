import { expect, test } from 'vitest';
import { exportCsv } from '../../../../src/core/evidence/lists/export.ts';
import { hostOfFile, hostsAmong, sitesOf } from '../../../../src/core/evidence/lists/hosts.ts';
import { judgeAll } from '../../../../src/core/evidence/lists/judge.ts';
import { WHOLE_LIST } from '../../../../src/core/evidence/lists/query.ts';
import { noindexedBy } from '../../../../src/core/evidence/lists/robots-tag.ts';
import { View } from '../../../../src/core/evidence/lists/view.ts';
import { findCrawler, parse } from '../../../../src/index.ts';
import { lines } from '../../../support/judge.ts';
import { CRAWL, HAR, read } from '../../../support/lists.ts';

const closing = (...paths) =>
  parse(lines('User-agent: *', ...paths.map((path) => `Disallow: ${path}`)));

test.each([
  ['NOINDEX,follow', ['robots']],
  ['none', ['robots']],
  ['nofollow noindex', ['robots']],
  ['index, max-image-preview:none, max-image-preview: none', []],
  ['googlebot: nofollow, noindex, bingbot: noarchive', ['googlebot']],
  ['noindex, otherbot: none', ['robots', 'otherbot']],
  ['unavailable_after: Friday, 25-Jun-27 15:00:00 PST, noindex', ['robots']],
  ['googlebot: max-image-preview: none, noimageindex', []],
])('the tag %j', (value, names) => expect(noindexedBy(value)).toEqual(names));

async function conflictsOf(agent, file, others) {
  const { list } = await read(CRAWL);
  const { conflicts } = judgeAll(list, { file, host: 'www.test', others }, findCrawler(agent));
  return Object.fromEntries([...conflicts].map(([index, kind]) => [list.paths[index], kind]));
}

test('a noindex counts for the crawler that it addresses', async () => {
  const both = {
    '/old/all': 'noindex',
    '/old/summary': 'noindex',
    '/copy': 'canonical',
    '/moved': 'redirect',
  };
  expect(await conflictsOf('Googlebot', closing('/old/'))).toEqual({
    ...both,
    '/old/google': 'noindex',
  });
  expect(await conflictsOf('Googlebot-News', closing('/old/'))).toHaveProperty(['/old/google']);
  for (const agent of ['Bingbot', 'Applebot'])
    expect(await conflictsOf(agent, closing('/old/'))).toEqual(both);
});

test('a target on another host is judged by that host’s file, or not at all', async () => {
  expect(await conflictsOf('Googlebot', closing('/old/shop'))).toEqual({});
  const others = new Map([['shop.test', closing('/old/shop')]]);
  expect(await conflictsOf('Googlebot', closing(), others)).toEqual({ '/away': 'redirect' });
});

test('an edit is told which conflicts it causes', async () => {
  const { list } = await read(CRAWL);
  const [now, before] = [closing('/old/'), closing('/old/all')].map((file) =>
    judgeAll(list, { file, host: 'www.test' }, findCrawler('Googlebot')),
  );
  const { tallies } = new View(list, now, before, WHOLE_LIST).summary;
  expect(tallies).toMatchObject({
    noindex: { count: 3 },
    deadEnd: { count: 2 },
    newConflict: { count: 4 },
  });
});

test('each row of a HAR file is judged by its own host’s file', async () => {
  const { list } = await read(HAR);
  const host = hostOfFile(undefined, parse(''), hostsAmong(sitesOf(list)));
  const files = {
    file: closing('/theme'),
    host,
    others: new Map([['cdn.test', closing('/img/2')]]),
  };
  const now = judgeAll(list, files, findCrawler('Googlebot'));
  const view = new View(list, now, now, WHOLE_LIST);
  expect(view.rows(0, 9).map(({ url, allowed }) => [url, allowed])).toEqual([
    ['https://www.test/', true],
    ['https://www.test/theme?v=1', false],
    ['https://cdn.test/img/1', true],
    ['https://cdn.test/img/2', false],
    ['https://cdn.test/theme.js', true],
    ['https://ads.test/theme.js', null],
  ]);
  expect(view.summary.tallies).toMatchObject({
    assets: { count: 1 },
    images: { count: 1 },
    noFile: { count: 1 },
    allowed: { count: 3 },
  });
  expect([...view.summary.perLine]).toEqual([[2, 1]]);
  expect(await exportCsv(view, null).text()).toContain(
    'https://ads.test/theme.js,Googlebot,No file',
  );
});

test('what is stored of a HAR file has nothing private, and reads the same', async () => {
  const { list, urls, sources, redacted } = await read(HAR);
  expect(JSON.stringify([sources, redacted])).not.toContain('SECRET');
  const again = await read(redacted[0]);
  expect([again.urls, again.list.facts, again.list.pageSite]).toEqual([
    urls,
    list.facts,
    list.pageSite,
  ]);
  for (const damaged of [HAR.slice(0, -40), `// Saved today\n${HAR}`])
    await expect(read(damaged)).rejects.toThrow(
      /^file1 is a HAR file that is damaged or cut short/,
    );
});

test('a newer crawl export clears the conflicts that it shows are fixed', async () => {
  const crawl = (tag, status) =>
    `Address,Status Code,Meta Robots 1\nhttps://www.test/old/a,${status},${tag}\nhttps://www.test/b,200,\n`;
  const conflictsAfter = async (newer) => {
    const { list } = await read([crawl('noindex', 200), newer]);
    const files = { file: closing('/old/'), host: 'www.test' };
    return [...judgeAll(list, files, findCrawler('Googlebot')).conflicts.values()];
  };
  expect(await conflictsAfter(crawl('', 200))).toEqual([]);
  // A crawler that obeys the block does not see the tag, which says nothing of it.
  expect(await conflictsAfter(crawl('', 0))).toEqual(['noindex']);
});
