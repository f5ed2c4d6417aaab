import crawlers from 'crawler-user-agents';
import { expect, test } from 'vitest';
import { agentMatchFor } from '../../../src/core/advice/server-rules/agent-match.ts';
import { SERVER_RULES } from '../../../src/core/advice/server-rules/server-rules.ts';
import { senderOf } from '../../../src/core/evidence/logs/senders.ts';
import { catalogue, lookUp } from '../../../src/core/robots/crawlers/catalogue.ts';
import { BROWSERS, MISLEADING, offendersFor } from '../../support/user-agents.ts';

const BOTS = crawlers.flatMap(({ instances }) => instances);
const REAL = [...BROWSERS, ...BOTS, ...catalogue.map(({ name }) => `${name}/1.0`)].map(
  (header) => ({ header, lower: header.toLowerCase(), name: senderOf(header).name.toLowerCase() }),
);

/** What the written rules refuse: nginx's patterns, which Apache and Caddy share, and Cloudflare's tests. */
function refusedBy(match) {
  const patterns = [
    ...SERVER_RULES.nginx([match])
      .join('\n')
      .matchAll(/~\* "(.*)"/g),
  ].map(([, pattern]) => new RegExp(pattern, 'i'));
  const parts = [...SERVER_RULES.Cloudflare([match])[0].matchAll(/contains "(.*?)"/g)];
  return REAL.filter(
    ({ header, lower }) =>
      patterns.some((pattern) => pattern.test(header)) ||
      parts.some(([, part]) => lower.includes(part)),
  );
}

function bystanders(name, match) {
  return refusedBy(match)
    .filter((real) => real.name !== name.toLowerCase())
    .map(({ header }) => `${name}: ${header}`);
}

test('no name in the catalogue gives a rule that refuses someone else', () => {
  const names = catalogue.filter(({ purpose, retired }) => purpose !== 'search' || retired);
  expect(
    names.flatMap(({ name }) => {
      const header = `${name}/1.0`;
      return bystanders(senderOf(header).name, agentMatchFor(name, [header], []));
    }),
  ).toEqual([]);
});

test('no real bot’s string, and no word of one, gives a rule that refuses someone else', () => {
  const words = new Set(REAL.flatMap(({ header }) => header.split(/[\s;()]+/)));
  const harm = [...BOTS, ...words].flatMap((header) => {
    const { name, crawler } = senderOf(header);
    const match = crawler && agentMatchFor(name, [header], []);
    // Search engines are never offered.
    return match && crawler.purpose !== 'search' ? bystanders(name, match) : [];
  });
  expect(harm).toEqual([]);
}, 60_000);

test('a misleading name is matched whole, and not by default', async () => {
  const offenders = await offendersFor(MISLEADING);
  expect(offenders.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Chrome', 'Google', 'Bot', 'Spider']),
  );
  for (const { name, match, caution } of offenders) {
    expect(bystanders(name, match)).toEqual([]);
    expect(caution).not.toBeNull();
  }
});

test('a name that another sender in the log uses is matched whole', async () => {
  expect(await offendersFor(['GPTBot/1.2'])).toMatchObject([{ match: { word: 'GPTBot' } }]);
  expect(await offendersFor(['GPTBot/1.2', ['Monitor/1.0 (like GPTBot)', 0, 1]])).toMatchObject([
    { match: { headers: ['GPTBot/1.2'] } },
  ]);
});

test.each([
  'Mozilla/5.0+(compatible;+ShopSpy/1.0;++http://spy.test/bot)',
  'Mozilla/5.0%20(compatible;%20ShopSpy/1.0;%20+http://spy.test/bot)',
])('%s is matched as it was sent', (logged) => {
  expect(agentMatchFor('ShopSpy', [logged], [])).toEqual({
    headers: ['Mozilla/5.0 (compatible; ShopSpy/1.0; +http://spy.test/bot)'],
  });
});

test.each([
  ['Bytespider', 300, 400, true],
  ['Bytespider', 2, 698, false],
  ['Bytespider', 12, 5000, false],
  ['Bytespider', 3, 0, false],
  ['AhrefsBot/7.0', 300, 400, true],
  ['AhrefsBot/7.0', 2, 698, false],
  ['Screaming Frog SEO Spider/20.0', 700, 0, false],
  ['PerplexityBot/1.0', 2, 698, false],
  ['PerplexityBot/1.0', 700, 0, false],
  ['ChatGPT-User/1.0', 700, 0, false],
  ['Twitterbot/1.0', 700, 0, false],
  ['Stripe/1.0 (+https://stripe.com/docs/webhooks)', 700, 0, false],
])('%s with %i blocked and %i allowed hits: refused by default is %s', async (...row) => {
  const [{ caution }] = await offendersFor([row.slice(0, 3)]);
  expect(caution === null).toBe(row[3]);
});

test('search engines are not offered, even under names that the catalogue lacks', async () => {
  const headers = [
    'Bingbot/2.0',
    'Googlebot-Mobile/2.1',
    'Mozilla/5.0 (compatible; YandexImages/3.0)',
  ];
  expect(await offendersFor(headers)).toEqual([]);
});

test('of the bots that plainly ignore the file, only AI and SEO crawlers are refused by default', async () => {
  const refused = new Set();
  for (const { name } of catalogue) {
    const [offender] = await offendersFor([[`${name}/1.0`, 20, 0]]);
    if (offender?.caution === null) refused.add(lookUp(offender.name).purpose);
  }
  expect([...refused].sort()).toEqual(['ai-other', 'ai-training', 'seo']);
});
