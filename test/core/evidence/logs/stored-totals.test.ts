import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeLogs, readEachLog } from '../../../../src/core/evidence/logs/read-logs.ts';
import { decodeTotals, encodeTotals } from '../../../../src/core/evidence/logs/stored-totals.ts';
import { combined, FIREFOX, GOOGLE, readAsLogs, sourcesOf } from '../../../support/logs.ts';

const WEEKS = [
  [
    combined('/a'),
    combined('/a', GOOGLE, 2, 503),
    `a.test:443 ${combined('/é', GOOGLE, 2, 404)}`,
    combined('/b', { ...GOOGLE, address: '203.0.113.9' }),
    combined('/my-account', FIREFOX),
    combined('/a', { ...FIREFOX, header: 'ShopSpy/1.0 (+https://spy.test/bot)' }),
    'restarted\n',
  ].join(''),
  combined('/a', GOOGLE, 8, 503) + combined('/c', GOOGLE, 9),
];
const [FIXTURE, SECOND] = [1, 2].map((version) =>
  readFileSync(`test/fixtures/log-totals-v${version}.json`, 'utf8'),
);
const KEPT = { needsMarks: true, keepsDays: true };

async function stored(contents) {
  const texts = [];
  for await (const file of readEachLog(sourcesOf(contents), KEPT)) texts.push(encodeTotals(file));
  return texts;
}

test('stored files add up to what their lines give together', async () => {
  const files = (await stored(WEEKS)).map(decodeTotals);
  const { totals } = await readAsLogs(WEEKS.join(''), KEPT);
  expect((await mergeLogs(files)).traffic.totalsFor('a.test')).toEqual(totals);
});

test('no address is stored, and no URL of a browser', async () => {
  const [text] = await stored(WEEKS);
  expect(text).toContain('"/b"');
  expect(text).not.toMatch(/my-account|192\.0\.2|203\.0\.113|66\.249/);
});

test('version 1 opens whole, and a second copy of its log shows', async () => {
  const { traffic, accounts } = await mergeLogs([decodeTotals(FIXTURE)]);
  const read = await readAsLogs(WEEKS[0], KEPT);
  expect(traffic.totalsFor('a.test')).toEqual(read.totals);
  expect(accounts).toEqual([{ ...read.accounts[0], layout: undefined }]);
  const twice = await mergeLogs([FIXTURE, ...(await stored(WEEKS[0]))].map(decodeTotals));
  expect(twice.accounts[1].caution).toContain('counted twice');
});

test('version 2 opens whole, and its log counts once after it has grown', async () => {
  const saved = decodeTotals(SECOND);
  const files = [saved];
  for await (const file of readEachLog(sourcesOf(WEEKS.join('')), KEPT, [saved])) files.push(file);
  const { totals } = await readAsLogs(WEEKS.join(''), KEPT);
  expect((await mergeLogs(files)).traffic.totalsFor('a.test')).toEqual(totals);
});

test.each([
  [FIXTURE.slice(0, 99), 'not valid JSON'],
  ['null', 'damaged'],
  [FIXTURE.replace(/"version": ?1/, '"version":3'), 'newer version'],
  [FIXTURE.replace('"/b"', '7'), 'damaged at "senders.0.tallies.1.pages"'],
])('damaged totals are refused (%#)', (text, words) => {
  expect(() => decodeTotals(text)).toThrow(words);
});

test('a first line with an emoji has the fingerprint that version 1 stored', async () => {
  const [text] = await stored(
    '192.0.2.7 - - [01/Dec/2026:07:00:27 +0000] "GET /😀 HTTP/1.1" 200 1 "-" "Googlebot/2.1"\n',
  );
  expect(decodeTotals(text).fingerprint).toBe(1841030233);
});
