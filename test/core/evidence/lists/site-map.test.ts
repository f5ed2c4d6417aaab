import { expect, test } from 'vitest';
import { reportChanges } from '../../../../src/core/effects/changes/change-report.ts';
import { judgeAll } from '../../../../src/core/evidence/lists/judge.ts';
import { knownUrlsOf } from '../../../../src/core/evidence/lists/known-urls.ts';
import { FolderMap } from '../../../../src/core/evidence/lists/site-map.ts';
import { placeTiles } from '../../../../src/core/evidence/lists/tiles.ts';
import { UrlList } from '../../../../src/core/evidence/lists/url-list.ts';
import { findCrawler, parse } from '../../../../src/index.ts';

function setUp(urls, before, after) {
  const list = new UrlList();
  for (const [path, weight = 0] of urls) list.addWeight(list.add('', path, null, false), weight);
  const judge = (rules) =>
    judgeAll(list, { file: parse(`User-agent: *\n${rules}`), host: '' }, findCrawler('Googlebot'));
  return { list, now: judge(after), before: judge(before) };
}

const URLS = [
  ['/'],
  ['/c/a', 5],
  ['/c/x/b'],
  ['/c/a?page=2&sort=x'],
  ['/c/a?sort=y'],
  ['/g/a.pdf', 70],
  ['/g/b.pdf', 9],
  ['/old/a'],
  ['/s?q=a/b'],
];
const EDIT = ['Disallow: /old/\nDisallow: /*sort=', 'Disallow: /*sort=\nDisallow: /*.pdf$'];
const brief = (tiles) =>
  tiles
    .map(({ folder, detail, state, count, weight, line }) =>
      [folder + detail, state, count, weight, line].join(' '),
    )
    .sort();

test('a map splits folders by what blocks them, and marks what is new', () => {
  const { list, now, before } = setUp(URLS, ...EDIT);
  expect(brief(new FolderMap(list, '/', '').tiles(now, before))).toEqual([
    '/ open 1 0 0',
    '/?q open 1 0 0',
    '/c/ open 2 5 0',
    '/c/?sort blocked 2 0 2',
    '/g/pdf newly-blocked 2 79 3',
    '/old/ newly-open 1 0 0',
  ]);
  expect(brief(new FolderMap(list, '/c/', '').tiles(now, before))).toEqual([
    '/c/ open 1 5 0',
    '/c/?sort blocked 2 0 2',
    '/c/x/ open 1 0 0',
  ]);
});

test('a small blocked folder keeps its name among many open ones, and a lone page gets no tile', () => {
  const open = Array.from({ length: 3000 }, (_, n) => [`/f${n % 300}/p${n}`]);
  const posts = Array.from({ length: 50 }, (_, n) => [`/post-${n}/`, 100]);
  const { list, now } = setUp(
    [...open, ...posts, ['/cart/a'], ['/cart/b']],
    '',
    'Disallow: /cart/',
  );
  const tiles = new FolderMap(list, '/', '').tiles(now, now);
  const drawn = placeTiles(tiles, '/', 'count', { aspectRatio: 3, most: 14 }).map(
    ({ tile }) => tile,
  );
  expect(drawn).toContainEqual(
    expect.objectContaining({ folder: '/cart/', state: 'blocked', count: 2 }),
  );
  expect(drawn).toContainEqual(expect.objectContaining({ folder: '/', count: 50 }));
});

test('thousands of folders make few tiles that count every URL, and a heavy one keeps its name', () => {
  const urls = Array.from({ length: 5000 }, (_, n) => [`/f${n}/?p${n}=1`, n === 4000 ? 900 : 0]);
  const { list, now, before } = setUp(urls, '', 'Disallow: /f1');
  const tiles = new FolderMap(list, '/', '').tiles(now, before);
  expect(tiles.length).toBeLessThan(100);
  expect(tiles.reduce((sum, { count }) => sum + count, 0)).toBe(5000);
  expect(tiles).toContainEqual(expect.objectContaining({ folder: '/f4000/', weight: 900 }));
});

test('an edit is told in the user’s own URLs, area by area', () => {
  const { list, now, before } = setUp(URLS, ...EDIT);
  const known = knownUrlsOf({ list, weightLabel: 'Clicks' }, now.host);
  const [area] = reportChanges(before.file, now.file, { known }).blocked.shown;
  expect(area.urls).toMatchObject({ count: 2, weight: 79, example: '/g/a.pdf' });
});
