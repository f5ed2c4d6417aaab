import { expect, test } from 'vitest';
import { activityOf } from '../../../src/core/logs/activity.ts';
import {
  cautionsOnLogs,
  describeOthersHits,
  PROXY_CAUTION,
} from '../../../src/core/logs/log-words.ts';
import { statusesOf } from '../../../src/core/logs/totals.ts';
import { parse } from '../../../src/index.ts';
import { combined, GOOGLE, readAsLogs } from '../../support/logs.ts';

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
  expect([...byDay.values()]).toEqual([
    { hits: 4, clientErrors: 2, serverErrors: 0 },
    { hits: 2, clientErrors: 0, serverErrors: 1 },
  ]);
});

test('behind a proxy, hits count by user-agent in spite of a few direct ones', async () => {
  const { traffic, totals, accounts } = await readAsLogs(
    combined('/cart', ELSEWHERE).repeat(99) + combined('/cart'),
  );
  const [google] = activityOf(totals, FILE);
  expect(google).toMatchObject({
    unverified: 99,
    judged: {
      blocked: 100,
      blockedUnverified: 99,
      own: { hits: 100, blocked: 100 },
      breaches: [{ hits: 100 }],
    },
  });
  expect(describeOthersHits(google)).toBeNull();
  expect(cautionsOnLogs(accounts, traffic.hosts, totals)).toEqual([PROXY_CAUTION]);
});

test('blocked hits from other addresses are not the crawler’s', async () => {
  const { totals } = await readAsLogs(
    combined('/cart', ELSEWHERE).repeat(599) + combined('/a').repeat(200),
  );
  const [google] = activityOf(totals, FILE);
  expect(google.judged).toMatchObject({ blocked: 599, own: { blocked: 0 }, breaches: [] });
  expect(describeOthersHits(google)).toBe('all 599 not from the bot’s published IP addresses');
});
