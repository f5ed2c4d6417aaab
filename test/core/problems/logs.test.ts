import { describe, expect, test } from 'vitest';
import { plainText } from '../../../src/core/base/text/message.ts';
import { summarizeLogs } from '../../../src/core/evidence/logs/summary.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { evidenceFor, limitsIn, OPEN, statesOf } from '../../support/audit.ts';
import { combined, GOOGLE, readAsLogs } from '../../support/logs.ts';

const FAKE = { ...GOOGLE, address: '192.0.2.9' };
const BYTESPIDER = { address: '192.0.2.1', header: 'Bytespider' };
const times = (amount, make) => Array.from({ length: amount }, (_, at) => make(at + 1)).join('');
const crawl = (amount, status, day = 1, who = GOOGLE, folder = '/page') =>
  times(amount, (at) => combined(`${folder}/${at}`, who, day, status));
const robots = (amount, status, day = 1, who = GOOGLE) =>
  combined('/robots.txt', who, day, status).repeat(amount);

async function audited(log, text = OPEN, rest = {}) {
  const { totals, accounts, traffic } = await readAsLogs(log, {}, 65_536);
  const logs = structuredClone(summarizeLogs(totals, accounts, traffic.hosts));
  return audit(evidenceFor(text, { logs, ...rest }));
}
const found = ({ problems }) => problems.map(({ severity, code }) => `${severity} ${code}`).join();
/** A month in which the same 20 pages and two missing icons are requested each day. */
const month = (statusOn, more = () => '') =>
  times(30, (day) => {
    const status = statusOn(day);
    const icons = crawl(2, status === 200 ? 404 : status, day, GOOGLE, '/icon');
    return crawl(20, status, day) + icons + more(day);
  });
const fakes = (day) => crawl(100, 403, day, FAKE);

describe('crawler-refused', () => {
  test.each([
    ['always refused', crawl(20, 403), 'error'],
    ['mostly throttled', crawl(12, 429) + crawl(8, 200), 'error'],
    ['mostly failing', crawl(12, 500) + crawl(8, 200), 'error'],
    ['failing for the last two days', month((day) => (day > 28 ? 502 : 200)), 'error'],
    ['sometimes refused', crawl(8, 403) + crawl(12, 200), ''],
    ['refused in a few requests, which are all', crawl(2, 403), 'warning'],
    ['refused in most of a few requests', crawl(2, 403) + crawl(1, 200), ''],
    ['an AI crawler', crawl(20, 403, 1, BYTESPIDER), 'warning'],
    ['no search or AI crawler', crawl(20, 403, 1, { ...FAKE, header: 'AhrefsBot/7.0' }), ''],
    ['only fakes are refused', crawl(20, 200) + fakes(1), ''],
    ['only fakes are served', crawl(20, 403) + crawl(100, 200, 2, FAKE), 'error'],
    ['behind a proxy', crawl(20, 403, 1, FAKE), 'error'],
    ['refused for the last two days', month((day) => (day > 28 ? 403 : 200)), 'error'],
    ['the same among fakes', month((day) => (day > 28 ? 403 : 200), fakes), 'error'],
    ['refused until the last week', month((day) => (day < 24 ? 403 : 200)), 'info'],
    ['refused for two days, long ago', month((day) => ([9, 10].includes(day) ? 403 : 200)), 'info'],
    ['refused, served and refused', month((day) => (day < 9 || day > 29 ? 403 : 200)), 'error'],
    ['404 at the end', month((day) => (day > 28 ? 404 : 200)) + crawl(3, 403), ''],
    ['no dates', 'url,user_agent,hits,status\n/a,Googlebot,50,403\n/b,Googlebot,5,200\n', 'error'],
  ])('%s', async (_, log, severity) => {
    expect(found(await audited(log))).toBe(severity && `${severity} crawler-refused`);
  });

  test('says when it began', async () => {
    const [problem] = (await audited(month((day) => (day > 28 ? 403 : 200)))).problems;
    expect(problem.title).toBe('Your server refuses Googlebot');
    expect(plainText(problem.message)).toMatch(
      /for 44 of 44 requests.*from 2026-12-29 to 2026-12-30/,
    );
  });

  test('counts each day exactly, whatever fakes and missing pages do', async () => {
    const gone = (day) => (day % 2 ? crawl(30, 404, day, GOOGLE, '/gone') : '');
    const log = month(
      (day) => (day > 29 ? 403 : 200),
      (day) => gone(day) + (day < 9 || day > 29 ? fakes(day) : ''),
    );
    expect(plainText((await audited(log)).problems[0].message)).toMatch(
      /for 22 of 22 requests.*on 2026-12-30/,
    );
  });

  test.each([30, 3000])('counts only allowed URLs, among %i', async (amount) => {
    const text = 'User-agent: *\nDisallow: /members/\n';
    const members = (status) => crawl(amount, status, 1, GOOGLE, '/members');
    expect(found(await audited(members(401) + crawl(10, 200), text))).toBe('');
    expect(found(await audited(members(401) + crawl(10, 200)))).toBe('error crawler-refused');
    expect(found(await audited(members(200) + crawl(10, 403), text))).toBe('error crawler-refused');
  });

  test('is one problem for all crawlers, and none where it is meant', async () => {
    const log = crawl(50, 403, 1, BYTESPIDER) + crawl(20, 403);
    expect((await audited(log)).problems).toMatchObject([
      { severity: 'error', count: 2, title: 'Your server refuses Googlebot and Bytespider' },
    ]);
    expect(found(await audited(log, `# lint-ignore: crawler-refused\n${OPEN}`))).toBe('');
    const blocked = 'User-agent: Bytespider\nDisallow: /\n';
    expect(found(await audited(crawl(50, 403, 1, BYTESPIDER), blocked))).toBe('');
  });
});

describe('robots-status', () => {
  const daily = (from, to, status) =>
    times(to - from + 1, (at) => robots(4, status, from + at - 1));
  test.each([
    ['often fails', robots(4, 503) + robots(6, 200), 'error'],
    ['is throttled', robots(5, 429), 'error'],
    ['failed twice in a month', daily(1, 30, 200) + robots(2, 503, 30), ''],
    ['failed the only time', robots(1, 500), 'warning'],
    ['fails since yesterday', daily(1, 29, 200) + daily(30, 30, 503), 'error'],
    ['failed until last week', daily(1, 20, 503) + daily(21, 30, 200), 'info'],
    [
      'ended, though pages fail',
      daily(1, 20, 503) + daily(21, 30, 200) + crawl(1, 500, 30) + crawl(9, 200, 30),
      'info',
    ],
    ['fails every third day', times(20, (day) => robots(1, day % 3 ? 200 : 503, day)), 'error'],
    ['fails for an AI crawler', robots(5, 503, 1, BYTESPIDER), 'warning'],
    ['fails only for fakes', robots(5, 200) + robots(50, 503, 1, FAKE), ''],
    ['is missing', robots(5, 404), 'info'],
    ['redirects', robots(5, 301), ''],
  ])('%s', async (_, log, severity) => {
    expect(found(await audited(log))).toBe(severity && `${severity} robots-status`);
  });

  test('is one problem where a fetch shows it too', async () => {
    const url = 'https://www.shop.example/robots.txt';
    const responses = new Map([['www.shop.example', { url, finalUrl: url, status: 503 }]]);
    const { problems } = await audited(robots(5, 503), OPEN, { responses });
    expect(problems).toMatchObject([{ code: 'robots-status', examples: [url] }]);
    expect(plainText(problems[0].details)).toContain('status 503 for 5 of 5 requests');
  });
});

test('what was checked says what the logs cannot show, and names other errors', async () => {
  const bare = await audited('url,user_agent,hits\n/a,Googlebot,50\n');
  expect(limitsIn(bare)).toContain('The logs have no status codes');
  expect(statesOf(bare).firewall).toBe('unchecked');
  const missing = limitsIn(await audited(crawl(12, 404) + crawl(1, 200)));
  expect(missing).toContain('Googlebot got status 404 for 12 of 13 requests.');
  expect(missing).toContain('The logs have no requests from Bingbot.');
});
