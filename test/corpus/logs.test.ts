import { describe, expect, test } from 'vitest';
import { offendersAmong } from '../../src/core/advice/server-rules/offenders.ts';
import { activityOf } from '../../src/core/evidence/logs/activity.ts';
import {
  describeErrors,
  describeProxies,
  describeRobotsTxtFetch,
} from '../../src/core/evidence/logs/log-words.ts';
import { parse } from '../../src/index.ts';
import { corpus, corpusText } from '../support/corpus.ts';
import { readAsLogs } from '../support/logs.ts';

async function read(name) {
  const logs = await readAsLogs(corpusText('faults', name));
  const bots = activityOf(logs.totals, parse(corpusText('faults', 'robots.txt')));
  return { ...logs, bots, bot: (wanted) => bots.find((each) => each.name === wanted) };
}

describe.skipIf(!corpus)('logs that are easy to misread', () => {
  test.each([
    ['iis-quoted.log', 2, 2],
    ['vercel.csv', 3, 2],
    ['vercel.json', 2, 1],
    ['json-path.log', 2, 1],
    ['json-args.log', 1, 1],
    ['json-two-urls.log', 1, 1],
    ['s3.log', 1, 1],
    ['haproxy.log', 1, 1],
    ['cut-line.log', 1, 0],
    ['space.log', 2, 1],
  ])('%s has %i requests of Googlebot, %i blocked', async (name, hits, blocked) => {
    expect((await read(name)).bots).toMatchObject([
      { name: 'Googlebot', hits, statuses: [[200, hits]], judged: { blocked } },
    ]);
  });

  test.each([
    ['forwarded-list.log', 2],
    ['forwarded-last.log', 1],
  ])('%s is verified, and names no host', async (name, hits) => {
    const { bots, traffic } = await read(name);
    expect([bots, traffic.rankedHosts()]).toMatchObject([[{ hits, unverified: 0 }], []]);
  });

  test.each([
    [['monday', 'monday'], 30],
    [['monday', 'monday-grown'], 40],
    [['monday', 'monday-tail'], 40],
    [['monday-grown', 'monday-tail'], 40],
    [['monday', 'monday-grown', 'monday-tail'], 40],
    [['monday-tail', 'monday', 'monday-grown'], 40],
    [['monday', 'other-server'], 60],
  ])('%j have %i requests, in either order', async (names, hits) => {
    for (const order of [names, names.toReversed()]) {
      const { totals } = await readAsLogs(order.map((name) => corpusText('faults', `${name}.log`)));
      expect(totals.visitors.reduce((sum, visitor) => sum + visitor.hits, 0)).toBe(hits);
    }
  });

  test.each(['cdn-later.log', 'cdn-unlisted.log'])(
    'in %s, no request may be fake',
    async (name) => {
      const { bot, totals } = await read(name);
      expect(bot('Googlebot')).toMatchObject({
        hits: 40,
        unverified: 0,
        judged: { own: { hits: 40 } },
      });
      expect(describeProxies(totals)).toContain('cannot be verified');
    },
  );

  test('proxy probes name no host', async () => {
    expect((await read('proxy-probes.log')).traffic.rankedHosts()).toEqual([]);
  });

  test('a German month gives no date', async () => {
    expect((await read('german-month.log')).bots).toMatchObject([{ byDay: [] }]);
  });

  test.each([
    ['robots-unverified.log', 'Googlebot'],
    ['shared-robots-fetch.log', 'Googlebot-Image'],
  ])('in %s, robots.txt was requested for %s', async (name, crawler) => {
    expect(describeRobotsTxtFetch((await read(name)).bot(crawler))).toContain('requested');
  });

  test('bots get their own names, and no search engine is offered for a ban', async () => {
    const { bots } = await read('names.log');
    const engines = ['Googlebot-Mobile', 'YandexImages'];
    expect(bots.map(({ name }) => name).sort()).toEqual(
      [...engines, 'Example shot bot', 'Feedbox', 'Google Favicon', 'Python-urllib'].sort(),
    );
    expect(offendersAmong(bots).filter(({ name }) => engines.includes(name))).toEqual([]);
  });

  test('a crawl of missing pages says so', async () => {
    const [{ name, statuses }] = (await read('mostly-404.log')).bots;
    expect(describeErrors(name, statuses)).toContain('404 for 12 of 13 requests');
  });
});
