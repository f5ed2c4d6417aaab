import { describe, expect, test } from 'vitest';
import { kindOfFile } from '../../../../src/core/evidence/lists/file-kind.ts';
import { isAccessLog } from '../../../../src/core/evidence/logs/line-reader.ts';
import { cautionsOn, describeAccount } from '../../../../src/core/evidence/logs/log-words.ts';
import { dateOf } from '../../../../src/core/evidence/logs/statuses.ts';
import { statusesOf } from '../../../../src/core/evidence/logs/totals.ts';
import { combined, FIREFOX, GOOGLE, readAsLogs, sourcesOf } from '../../../support/logs.ts';

const UA = GOOGLE.header;
const IP = GOOGLE.address;
const ISO = '2026-12-01T07:00:00Z';
const TIME = '[01/Dec/2026:07:00:00 +0000]';
const GET = '"GET /a?q=1 HTTP/1.1"';
const LINE = `${IP} - - ${TIME} ${GET} 403 5 "-" "${UA}"`;
const json = (value, indent) => JSON.stringify(value, null, indent);
const FLAT = { Date: ISO, IP, Path: '/a', Query: '?q=1', Status: 403, Size: 5, 'User Agent': UA };

describe('one request of Googlebot is read whole', () => {
  test.each([
    [
      'S3',
      `0a1b bucket ${TIME} ${IP} - 0A1B WEBSITE.GET.OBJECT a ${GET} 403 AccessDenied 5 - 12 - "-" "${UA}" -`,
    ],
    [
      'HAProxy',
      `Dec  1 07:00:00 192.0.2.1 haproxy[7]: ${IP}:500 [01/Dec/2026:07:00:00.1] in~ out/a 0/0/0/5/5 403 5 - - ---- 1/1/0/0/0 0/0 {a.test|${UA}} {} ${GET}`,
    ],
    [
      'HAProxy behind a proxy',
      `10.0.0.1:500 [01/Dec/2026:07:00:00.1] in out/a 0/0/0/5/5 403 5 - - ---- 1/1/0/0/0 0/0 {${UA}|${IP}} ${GET}`,
    ],
    [
      'Envoy',
      `[${ISO}] ${GET} 403 - via_upstream 0 5 9 9 "${IP}" "${UA}" "7e7e-2d" "a.test" "10.0.0.2:80"`,
    ],
    ['a time after the status', `${IP} - - ${TIME} ${GET} 403 5 0.002 "-" "${UA}"`],
    ['the referrer last', `${IP} - - ${TIME} ${GET} 403 5 "${UA}" "https://bot.test/1"`],
    ['a third quoted field', `${IP} - - ${TIME} ${GET} 403 5 "a.test" "-" "${UA}"`],
    ['no referrer', `${IP} - - ${TIME} ${GET} 403 5 "${UA}"`],
    ['a quoted status', `"${IP}" "${ISO}" ${GET} "403" 5 "-" "${UA}"`],
    ['tabs', [ISO, IP, 'GET /a?q=1 HTTP/1.1', 403, 5, '-', UA].join('\t')],
    ['bars', [IP, TIME, GET, 403, 5, '-', UA].join(' | ')],
    ['syslog', `<134>1 ${ISO} 192.0.2.1 nginx 7 - - ${LINE}`],
    ['Docker Compose', `web-1  | ${LINE}`],
    ['Kubernetes', `${ISO} stdout F ${LINE}`],
    ['grep', `access.log.1:${LINE}`],
    ['a body in JSON at the end', `${LINE} {"a":1}`],
    ['Docker', json({ log: `${LINE}\n`, stream: 'stdout', time: ISO })],
    ['JSON within JSON', json({ log: json(FLAT), stream: 'stdout' })],
    ['JSON behind syslog', `Dec  1 07:00:00 web nginx: ${json(FLAT)}`],
    ['an array', json([FLAT])],
    ['an array over lines', json([{ note: '}"\\', ...FLAT }], 2)],
    ['a wrapped array', json({ records: [FLAT], next: '{' }, 2)],
    ['an object over lines', json(FLAT, 2)],
    [
      'nested names',
      json({
        timestamp: ISO,
        httpRequest: {
          requestUrl: 'https://a.test:443/a?q=1',
          status: 403,
          responseSize: '5',
          userAgent: UA,
          remoteIp: IP,
          serverIp: '10.0.0.1',
        },
      }),
    ],
    [
      'the Elastic Common Schema',
      json({
        '@timestamp': ISO,
        log: { file: { path: '/var/log/a' } },
        url: { path: '/a', query: 'q=1' },
        source: { ip: IP },
        user_agent: { name: 'Other', original: UA },
        http: { response: { status_code: 403, body: { bytes: 5 } } },
      }),
    ],
    [
      'headers as a list',
      json({
        timestamp: Date.parse(ISO),
        status: 'info',
        responseCode: 403,
        bytes: 5,
        httpRequest: {
          clientIp: IP,
          uri: '/a',
          args: 'q=1',
          headers: [{ name: 'user-agent', value: UA }],
        },
      }),
    ],
    [
      'a path without its slash',
      json({
        reqTimeSec: '1796108400.5',
        cliIP: IP,
        reqHost: 'a.test',
        reqPath: 'a',
        queryStr: 'q=1',
        statusCode: '403',
        bytes: '5',
        UA: encodeURIComponent(UA),
      }),
    ],
    [
      'the query of a rewrite',
      json({
        ...FLAT,
        Path: undefined,
        Query: undefined,
        request_uri: '/a?q=1',
        uri: '/index.php',
        args: 'p=a',
      }),
    ],
    ['a cache’s hits', json({ requestSize: 9, ...FLAT, cache_state: 'MISS', hits: 0 })],
    ['a forwarded address', json({ ...FLAT, IP: '10.0.0.1', 'X-Forwarded-For': IP })],
    [
      'a row for each request',
      `TimeUTC,clientIp,requestPath,requestQueryString,responseStatusCode,bytes,requestUserAgent\n${ISO},${IP},a.test/a,q=1,403,5,"${UA}"`,
    ],
    [
      'a line break in a cell',
      `note;${Object.keys(FLAT).join(';')}\r\n"one\r\n\r\n""two"";\r\n";${Object.values(FLAT).slice(0, -1).join(';')};"${UA}"`,
    ],
    ['log lines in a column', `_time,_raw\n${ISO},"${LINE.replaceAll('"', '""')}"`],
    [
      'quoted W3C fields',
      `#Fields:  date c-ip cs-uri-stem cs-uri-query cs(User-Agent) sc-status sc-bytes\n2026-12-01 "${IP}" /a q=1 "${UA}" 403 5`,
    ],
  ])('%s', async (_, text) => {
    const { totals } = await readAsLogs(text, {}, 7);
    expect(totals.visitors).toMatchObject([
      { name: 'Googlebot', hits: 1, bytes: 5, unverified: 0 },
    ]);
    const [page] = totals.visitors[0].pages.values();
    expect([page.path, dateOf(page.firstDay)]).toEqual(['/a?q=1', '2026-12-01']);
    expect(statusesOf(page)).toEqual([[403, 1]]);
    expect(isAccessLog(text)).toBe(true);
  });
});

const pathsIn = async (text) =>
  [...(await readAsLogs(text)).totals.visitors[0].pages.values()].map(({ path }) => path);

test('a target may have a space, and gains no query from a rewrite', async () => {
  expect(await pathsIn(combined('/') + combined('/old notes.pdf'))).toEqual([
    '/',
    '/old%20notes.pdf',
  ]);
  expect(await pathsIn(json({ request_uri: '/a', args: 'q=/a', ua: UA }))).toEqual(['/a']);
});

test.each([
  ['in its user-agent', combined('/') + combined('/a').slice(0, -50)],
  ['in its request', combined('/') + combined('/a').slice(0, 56)],
  [
    'with the next written onto it',
    combined('/') + combined('/a').slice(0, -50) + combined('/b', FIREFOX),
  ],
  ['in an array', json([FLAT, FLAT], 1).slice(0, -30)],
  ['in a table', `url,ua\n/a,"Mozilla/5.0 (com\n/,"${UA}"`],
  ['at the end of a table', `url,ua\n/,"${UA}"\n/a,"Mozilla/5.0 (com`],
])('a line that is cut %s is skipped', async (_, text) => {
  const { totals, accounts } = await readAsLogs(text);
  expect(totals.visitors).toMatchObject([{ name: 'Googlebot', hits: 1 }]);
  expect(describeAccount(accounts[0])).toContain('1 skipped (cut short');
});

test('tables that were joined keep their own columns', async () => {
  expect(await pathsIn('url,ua\n/a,Googlebot\nua,url\nGooglebot,/b')).toEqual(['/a', '/b']);
});

test('an array on one line may be longer than any line', async () => {
  const { totals } = await readAsLogs(json(Array(2000).fill(FLAT)), {}, 5000);
  expect(totals.visitors).toMatchObject([{ hits: 2000 }]);
});

test('NULs before a line lose nothing', async () => {
  const log = '\0'.repeat(5 << 20) + combined('/') + '\0'.repeat(100_000) + combined('/a');
  const { accounts } = await readAsLogs(log, {}, 1 << 16);
  expect(accounts).toMatchObject([{ lines: 2, skipped: [] }]);
  expect(await kindOfFile('old', sourcesOf(log, 1 << 16)[0].chunks())).toBe('log');
});

test.each([
  [json({ wo: '/a', ua: UA }), /no field for the URL.*“wo” and “ua”/],
  [
    `Report, December\nwhen,path,who\n${ISO},/a,x`,
    /no field for the user-agent.*“when”, “path” and “who”/,
  ],
  [`#Fields: c-ip cs(User-Agent)\n${IP} x`, /no field for the URL.*“c-ip” and/],
  [`${IP},/a,${UA}`, /^[^“]*unknown format[^“]*$/],
])('a refusal names the missing field: %s', async (text, words) => {
  await expect(readAsLogs(text)).rejects.toThrow(words);
});

test('a log with no field for the user-agent shows the fields that it has', async () => {
  const { accounts } = await readAsLogs(json({ uri: '/a', who: UA }));
  expect(cautionsOn(accounts[0])[0]).toMatch(/no field for the user-agent.*“uri” and “who”/);
});

test('a date that could be in either order gives no day, and a caution', async () => {
  const read = (date) => readAsLogs(`date,url,ua\n${date},/a,Googlebot`);
  const { totals, accounts } = await read('01/12/2026');
  expect([totals.visitors[0].byDay.size, accounts[0].caution]).toEqual([
    0,
    expect.stringContaining('Its dates'),
  ]);
  for (const date of ['01.12.2026', '"Dec 1, 2026 @ 07:00"'])
    expect([...(await read(date)).totals.visitors[0].byDay.keys()].map(dateOf)).toEqual([
      '2026-12-01',
    ]);
});

test('a mistyped host is named, with those that the logs have', async () => {
  await expect(readAsLogs(`a.test ${combined('/')}`, { host: 'a.tset' })).rejects.toThrow(
    /for a\.tset .* a\.test \(1 hit\)/,
  );
});

test.each([
  'url,agent,status,date\n/flat/1,Smith,sold,2026-12-01',
  'url,agent,allowed\n/a,Googlebot,true',
  'Address,Status Code,Crawl Timestamp\nhttps://a.test/,200,2026-12-01',
  json([{ url: 'https://a.test/', status: 200 }]),
])('a list of URLs is no log: %s', (text) => {
  expect(isAccessLog(text)).toBe(false);
});
