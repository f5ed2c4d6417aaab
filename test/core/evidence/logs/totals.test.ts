import { expect, test } from 'vitest';
import { offendersAmong } from '../../../../src/core/advice/server-rules/offenders.ts';
import { activityOf } from '../../../../src/core/evidence/logs/activity.ts';
import {
  cautionsOnLogs,
  describeOthersHits,
} from '../../../../src/core/evidence/logs/log-words.ts';
import { senderOf } from '../../../../src/core/evidence/logs/senders.ts';
import { statusesOf } from '../../../../src/core/evidence/logs/totals.ts';
import { parse } from '../../../../src/index.ts';
import { combined, FIREFOX, GOOGLE, readAsLogs } from '../../../support/logs.ts';

const FILE = parse('User-agent: *\nDisallow: /cart');
const ELSEWHERE = { ...GOOGLE, address: '203.0.113.9' };

test('one reading gives each host its own requests, and those that name no host', async () => {
  const { traffic, accounts } = await readAsLogs([
    `a.test:443 ${combined('/a')}` + `b.test:443 ${combined('/cart')}`.repeat(2),
    combined('/cart'),
  ]);
  for (const [host, hits, blocked] of [
    ['b.test', 3, 3],
    ['a.test', 2, 1],
    ['b.test', 3, 3],
    ['c.test', 1, 1],
  ])
    expect(activityOf(traffic.totalsFor(host), FILE)).toMatchObject([
      { hits, judged: { blocked } },
    ]);
  expect(cautionsOnLogs(accounts, traffic.hosts, traffic.totalsFor('a.test'))).toEqual([
    expect.stringContaining('b.test (2 hits)'),
  ]);
});

test('statuses are counted by URL, by sender and by day', async () => {
  const answered = (status, day = 1) => combined('/a', GOOGLE, day, status);
  const { totals } = await readAsLogs([
    answered('000') + answered(200) + answered(404) + `a.test:443 ${answered(404)}`,
    answered(503, 2) + answered(200, 2),
  ]);
  const [{ pages, statuses, byDay }] = totals.visitors;
  const expected = { 200: 2, 404: 2, 503: 1 };
  expect(Object.fromEntries([...pages.values()].flatMap(statusesOf))).toEqual(expected);
  expect(Object.fromEntries(statuses)).toEqual(expected);
  expect([...byDay.values()]).toMatchObject([
    { hits: 4, clientErrors: 2, serverErrors: 0, refused: 0, served: 3 },
    { hits: 2, clientErrors: 0, serverErrors: 1, refused: 1, served: 1 },
  ]);
});

test('where no request can be verified, hits count by user-agent', async () => {
  const { traffic, totals, accounts } = await readAsLogs(combined('/cart', ELSEWHERE).repeat(100));
  const [google] = activityOf(totals, FILE);
  expect(google).toMatchObject({
    unverified: 100,
    judged: {
      blocked: 100,
      blockedUnverified: 100,
      own: { hits: 100, blocked: 100 },
      breaches: [{ hits: 100 }],
    },
  });
  expect(describeOthersHits(google)).toBeNull();
  expect(cautionsOnLogs(accounts, traffic.hosts, totals)).toEqual([
    expect.stringContaining('CDN or load balancer'),
  ]);
});

test('blocked hits from other addresses are not the crawler’s', async () => {
  const { totals } = await readAsLogs(
    combined('/cart', ELSEWHERE).repeat(599) + combined('/a').repeat(200),
  );
  const [google] = activityOf(totals, FILE);
  expect(google.judged).toMatchObject({ blocked: 599, own: { blocked: 0 }, breaches: [] });
  expect(google.byDay).toMatchObject([[expect.any(Number), { hits: 200 }]]);
  expect(describeOthersHits(google)).toBe('all 599 not from the bot’s published IP addresses');
});

test('those who look for an open proxy name no hosts, but a cache that logs whole URLs does', async () => {
  const probes = ['one', 'two'].map((name) => combined(`http://${name}.test/`, FIREFOX)).join('');
  const probed = await readAsLogs(combined('/').repeat(2) + probes);
  expect(probed.traffic.rankedHosts()).toEqual([]);
  expect(probed.totals.visitors).toMatchObject([{ hits: 2 }, { hits: 2 }]);
  const cached = await readAsLogs(combined('/') + probes.repeat(2));
  expect(cached.traffic.rankedHosts()).toEqual(['one.test', 'two.test']);
});

test('a month in another language gives no date, and never a wrong one', async () => {
  const { totals } = await readAsLogs(combined('/').replace('Dec', 'Dez').repeat(2));
  expect(totals.visitors).toMatchObject([{ hits: 2, byDay: new Map() }]);
});

test.each([
  [
    'DoCoMo/2.0 N905i(c100) (compatible; Googlebot-Mobile/2.1; +http://www.google.com/bot.html)',
    'Googlebot-Mobile',
  ],
  ['Mozilla/5.0 (compatible; YandexImages/3.0; +http://yandex.com/bots)', 'YandexImages'],
  ['Page shot bot https://shots.test/about', 'Page shot bot'],
  ['Feedbox - 12 subscribers', 'Feedbox'],
  [
    'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/49.0.2623.75 Safari/537.36 Google Favicon',
    'Google Favicon',
  ],
  [
    'Mozilla/5.0 (X11; Linux x86_64) HeadlessChrome/120.0.0.0 Safari/537.36 Edg/120.0',
    'Other robots',
  ],
  ['Python-urllib/2.7', 'Python-urllib'],
])('%s is named %s', (header, name) => {
  expect(senderOf(header).name).toBe(name);
});

test('a search engine’s old crawler is not offered for a ban', async () => {
  const header = 'DoCoMo/2.0 N905i(c100) (compatible; Googlebot-Mobile/2.1)';
  const { totals } = await readAsLogs(combined('/cart', { ...GOOGLE, header }).repeat(20));
  expect(activityOf(totals, FILE)).toMatchObject([{ judged: { blocked: 20 } }]);
  expect(offendersAmong(activityOf(totals, FILE))).toEqual([]);
});

test('past the limit on names, a busy newcomer is kept and no hit is lost', async () => {
  const robot = (name) => combined('/a', { ...FIREFOX, header: `${name}-crawler/1.0` });
  const crowd = Array.from({ length: 4500 }, (_, index) => robot(`r${index}`)).join('');
  const { totals, accounts } = await readAsLogs(
    robot('early').repeat(2) + crowd + robot('late').repeat(9),
    {},
    1 << 16,
  );
  expect(totals.visitors).toHaveLength(2001);
  expect(activityOf(totals, FILE).slice(0, 3)).toMatchObject([
    { name: 'Other robots', hits: 2502 },
    { name: 'late-crawler', hits: 9 },
    { name: 'early-crawler', hits: 2 },
  ]);
  expect(accounts[0].caution).toContain('2,000 busiest');
});

test('past the limit on hosts, a busy newcomer is kept', async () => {
  const crowd = Array.from({ length: 10_001 }, (_, index) => `h${index}.test ${combined('/')}`);
  const { traffic, totals, accounts } = await readAsLogs(
    [
      crowd.slice(0, 6000).join(''),
      crowd.slice(6000).join('') + `late.test ${combined('/')}`.repeat(2),
    ],
    {},
    1 << 16,
  );
  expect(traffic.hosts.size).toBe(10_000);
  expect(totals).toMatchObject({ host: 'late.test', visitors: [{ hits: 2 }] });
  expect(accounts[1].caution).toContain('10,000 busiest');
});
