import { expect, test } from 'vitest';
import { offendersAmong } from '../../../../src/core/advice/server-rules/offenders.ts';
import { activityOf, neverCrawled } from '../../../../src/core/evidence/logs/activity.ts';
import { describeRobotsTxtFetch } from '../../../../src/core/evidence/logs/log-words.ts';
import { parse } from '../../../../src/index.ts';
import { combined, GOOGLE, readAsLogs } from '../../../support/logs.ts';

const FILE = parse('User-agent: *\nDisallow: /private\n');
const FAKE = { ...GOOGLE, address: '192.0.2.9' };
const IMAGES = { ...GOOGLE, header: 'Googlebot-Image/1.0' };
const activityIn = async (log) => activityOf((await readAsLogs(log)).totals, FILE);

test.each([
  [combined('/robots.txt', FAKE), ['requested robots.txt']],
  [
    combined('/robots.txt', FAKE) + combined('/a'),
    ['robots.txt was requested only from other IP addresses'],
  ],
  [
    combined('/robots.txt').repeat(2) + combined('/a.jpg', IMAGES),
    ['requested robots.txt', 'its operator requested robots.txt with another bot'],
  ],
  [
    combined('/robots.txt').repeat(2) + combined('/a', { ...FAKE, header: 'Bytespider' }),
    ['requested robots.txt', 'no request for robots.txt in these logs'],
  ],
])('who requested robots.txt, case %#', async (log, words) => {
  expect((await activityIn(log)).map(describeRobotsTxtFetch)).toEqual(words);
});

test('each known bot says what it is for', async () => {
  const headers = ['Googlebot-Image/1.0', 'GPTBot/1.2', 'AhrefsBot/7.0', 'MadeUpBot/1.0'];
  const activity = await activityIn(
    headers.map((header) => combined('/', { ...FAKE, header })).join(''),
  );
  expect(activity.map(({ purpose }) => purpose)).toEqual([
    'Image search',
    'AI training',
    'SEO tool',
    null,
  ]);
});

test.each([
  'DoCoMo/2.0 N905i(c100;TB;W24H16) (compatible; Googlebot-Mobile/2.1; +http://www.google.com/bot.html)',
  'Mozilla/5.0 (compatible; YandexImages/3.0; +http://yandex.com/bots)',
  'Mozilla/5.0 (compatible; YandexFavicons/1.0; +http://yandex.com/bots)',
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/49.0.2623.75 Safari/537.36 Google Favicon',
  'Baiduspider-render/2.0',
  'msnbot-media/1.1 (+http://search.msn.com/msnbot.htm)',
])('a search engine is never offered for a ban: %s', async (header) => {
  const activity = await activityIn(
    [header, 'Bytespider'].map((each) => combined('/private', { ...FAKE, header: each })).join(''),
  );
  expect(offendersAmong(activity).map(({ name }) => name)).toEqual(['Bytespider']);
});

test('a URL was never crawled unless the crawler itself requested it, however it is escaped', async () => {
  const log = ['/caf%c3%a9', '/%7Ejo', '/a%2Fb', '/list?page=2'].map((path) => combined(path));
  const { totals } = await readAsLogs(log.join('') + combined('/new', FAKE));
  const listed = ['/caf%C3%A9', '/~jo', '/a/b', '/list', '/new', '/private/a'];
  expect(neverCrawled(totals.visitors[0], listed, FILE)).toEqual(['/a/b', '/list', '/new']);
});
