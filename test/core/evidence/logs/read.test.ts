import { zipSync } from 'fflate';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { offendersAmong } from '../../../../src/core/advice/server-rules/offenders.ts';
import { activityOf } from '../../../../src/core/evidence/logs/activity.ts';
import { readAddressLists } from '../../../../src/core/evidence/logs/addresses.ts';
import { readPositional } from '../../../../src/core/evidence/logs/layouts/positional.ts';
import {
  cautionsOn,
  describeAccount,
  describeBreach,
} from '../../../../src/core/evidence/logs/log-words.ts';
import { PUBLISHED_LISTS } from '../../../../src/core/evidence/logs/published-lists.ts';
import { quickReader } from '../../../../src/core/evidence/logs/quick-reader.ts';
import { readLogs } from '../../../../src/core/evidence/logs/read-logs.ts';
import { dateOf } from '../../../../src/core/evidence/logs/statuses.ts';
import { statusesOf } from '../../../../src/core/evidence/logs/totals.ts';
import { parse } from '../../../../src/index.ts';
import { said } from '../../../support/judge.ts';
import { combined, FIREFOX, GOOGLE, readAsLogs } from '../../../support/logs.ts';

const UA = GOOGLE.header;
const FILE = parse('User-agent: *\nDisallow: /cart\nDisallow: /robots\n');
const evidence = async (contents, options, draft) =>
  activityOf((await readAsLogs(contents, options)).totals, FILE, draft);

test.each([
  [
    'nginx’s escapes',
    `66.249.66.7 - - [01/Dec/2026:00:00:00 +0000] "GET /\\xC3\\xA9?q=\\x22 HTTP/1.1" 200 5 "-" "${UA}" "-"`,
  ],
  [
    'Apache’s, with a host',
    `a.test:443 66.249.66.7 - bob [01/Dec/2026:00:00:00 +0000] "GET /\\xc3\\xa9?q=\\" HTTP/1.1" 200 5 "http://b/\\"x" "${UA} \\"x\\""`,
  ],
  [
    'Traefik’s bare quote',
    `66.249.66.7 - - [01/Dec/2026:00:00:00 +0000] "GET /é?q=" HTTP/2.0" 200 5 "http://b/?"x" "${UA}" 1 "r" "u" 0ms`,
  ],
  [
    'syslog in front',
    `Dec  1 00:00:00 web nginx: 66.249.66.7 - - [01/Dec/2026:00:00:00 +0000] "GET /é?q=%22 HTTP/1.1" 200 5 "-" "${UA}"`,
  ],
  [
    'IIS with new fields',
    `#Fields: cs-uri-stem\n#Fields: date c-ip cs-uri-query cs-uri-stem sc-status sc-bytes cs(User-Agent)\n2026-12-01 66.249.66.7 q=%22 /é 200 5 ${UA.replaceAll(' ', '+')}`,
  ],
  [
    'CloudFront',
    `#Fields: date x-edge-location sc-status sc-bytes c-ip cs-uri-stem cs-uri-query cs(User-Agent)\n2026-12-01\tX\t200\t5\t66.249.66.7\t/%25C3%25A9\tq=%2522\t${UA.replaceAll(' ', '%2520')}`,
  ],
  [
    'a load balancer',
    `h2 2026-12-01T00:00:00.0Z app/a/1 ::ffff:66.249.66.7:80 - -1 -1 -1 200 - 9 5 "GET https://a.test:443/é?q=%22 HTTP/2.0" "${UA}" - -`,
  ],
  [
    'Cloudflare in nanoseconds',
    `{"ClientIP":"66.249.66.7","ClientRequestURI":"/é?q=\\"","ClientRequestUserAgent":"${UA}","EdgeResponseStatus":200,"EdgeResponseBytes":5,"EdgeStartTimestamp":1796083200000000001}`,
  ],
  [
    'Traefik’s JSON',
    `{"ClientHost":"66.249.66.7","RequestPath":"/é?q=%22","DownstreamStatus":200,"DownstreamContentSize":5,"StartUTC":"2026-12-01T00:00:00Z","request_User-Agent":"${UA}"}`,
  ],
  [
    'nginx’s JSON',
    `{"remote_addr":"66.249.66.7","request":"GET /é?q=%22 HTTP/1.1","status":"200","body_bytes_sent":"5","time_local":"01/Dec/2026:00:00:00 +0000","http_user_agent":"${UA}"}`,
  ],
  [
    'a table of totals',
    `day;ip;url;user_agent;hits;bytes;status\n2026-12-01;66.249.66.7;/é?q=%22;"${UA}";1;5;200`,
  ],
])('%s', async (_, text) => {
  const { totals } = await readAsLogs(text);
  expect(totals.visitors).toMatchObject([{ name: 'Googlebot', hits: 1, bytes: 5, unverified: 0 }]);
  const [page] = totals.visitors[0].pages.values();
  expect([page.path, dateOf(page.firstDay)]).toEqual(['/%C3%A9?q=%22', '2026-12-01']);
  expect(statusesOf(page)).toEqual([[200, 1]]);
});

test('the quick way through a usual line gives what the general one does', () => {
  const pieces = fc
    .array(
      fc.constantFrom('a', 'é', 'b#]', '!', '/', '"', '\\', ' ', '-', '" "', '\\x22', 'Bot/1'),
      {
        maxLength: 3,
      },
    )
    .map((parts) => parts.join(''));
  let taken;
  let quick = 0;
  const read = quickReader(
    (request) => (taken = request),
    () => true,
  );
  fc.assert(
    fc.property(
      fc.constantFrom(
        '192.0.2.7 - -',
        'a.test:443 ::1 - bob',
        '192.0.2.7, 10.0.0.1 - -',
        'web x: y 192.0.2.7',
      ),
      pieces,
      fc.constantFrom('200 512', '404 -', '200 0', '000 5', '20 5', '200 '),
      pieces,
      pieces,
      fc.constantFrom('', '', ' "-"', ' 0.1', ' "192.0.2.9, ::2"', 'x', ' "Spy/2"'),
      (sender, target, answer, referrer, header, rest) => {
        const line = `${sender} [01/Dec/2026:00:00:00 +0100] "GET /${target} HTTP/1.1" ${answer} "${referrer}" "${header}"${rest}`;
        const { buffer } = new TextEncoder().encode(`${line}\r\n${' '.repeat(32)}`);
        const next = read(new DataView(buffer), 0);
        if (next < 0) return;
        quick++;
        expect([taken, next]).toEqual([readPositional(line), buffer.byteLength - 32]);
      },
    ),
    { numRuns: 3000 },
  );
  expect(quick).toBeGreaterThan(50);
});

const LOG = [
  combined('/robots.txt'),
  combined('/cart?é', GOOGLE, 2),
  combined('/cart', GOOGLE, 5),
  combined('/cart', { ...GOOGLE, address: '203.0.113.9' }, 9),
  combined('/a', GOOGLE),
  combined('/a', { ...GOOGLE, address: '203.0.113.9' }),
  combined('/cart', FIREFOX),
  combined('/cart', { ...FIREFOX, header: 'ShopSpy/1.0 (+https://spy.test/bot)' }),
].join('');

test('each request is judged for its own crawler, and an impostor’s apart', async () => {
  const [google, ...others] = await evidence(
    LOG,
    {},
    parse('User-agent: *\nDisallow: /cart\nDisallow: /a'),
  );
  expect(google).toMatchObject({
    hits: 6,
    unverified: 2,
    judged: {
      robotsTxtReads: 1,
      blocked: 3,
      blockedUnverified: 1,
      saved: { hits: 1 },
      own: { hits: 4 },
    },
  });
  expect(said(describeBreach(google.judged.breaches[0], 'it'))).toBe(
    '2 hits on URLs blocked by it from 2026-12-02 to 2026-12-05, such as `/cart?é` and `/cart`.',
  );
  expect(others).toMatchObject([
    { kind: 'browser', judged: null },
    { kind: 'robot', name: 'ShopSpy', unverified: null },
  ]);
  expect(offendersAmong([google, ...others]).map(({ name }) => name)).toEqual(['ShopSpy']);
});

test.each([
  ['gzipped', gzipSync(LOG)],
  ['in two gzip members', Buffer.concat([gzipSync(LOG.slice(0, 200)), gzipSync(LOG.slice(200))])],
  ['with CRLF and a byte order mark', `\uFEFF${LOG.replaceAll('\n', '\r\n')}`],
  ['as UTF-16', Buffer.from(`\uFEFF${LOG}`, 'utf16le')],
  ['with no last line end', LOG.trim()],
  [
    'rotated, with an empty file',
    [LOG.slice(LOG.indexOf('\n') + 1), '', gzipSync(combined('/robots.txt'))],
  ],
])('a log %s reads the same', async (_, contents) => {
  const totals = (rows) => rows.map(({ name, hits, judged }) => [name, hits, judged?.blocked]);
  expect(totals(await evidence(contents))).toEqual(totals(await evidence(LOG)));
});

test('every line is counted or explained, and none is quoted', async () => {
  const odd = [
    '192.0.2.7 - - [01/Dec/2026:00:00:00 +0000] "-" 408 0 "-" "-"',
    'restarted',
    'x'.repeat(70_000),
  ];
  const { accounts, totals } = await readAsLogs(LOG + odd.join('\n'));
  expect(describeAccount(accounts[0])).toBe(
    '8 lines counted, 1 skipped (not a request for a page, from line 9), 1 skipped (in an unknown format, from line 10), 1 skipped (longer than the limit of 64 KiB, from line 11), read as the combined or common format',
  );
  expect(JSON.stringify([accounts, activityOf(totals, FILE)])).not.toMatch(
    /192\.0\.2|203\.0\.113|66\.249/,
  );
});

test('it says what is wrong with a file, and reads the others', async () => {
  const common = '192.0.2.7 - - [01/Dec/2026:00:00:00 +0000] "GET / HTTP/1.1" 200 5\n';
  const { accounts } = await readAsLogs([
    common,
    LOG,
    LOG,
    'Dear Sir',
    gzipSync(combined('/x') + LOG.repeat(9)).subarray(0, -30),
  ]);
  expect(accounts.flatMap(cautionsOn)).toEqual(
    ['no user-agents', 'has no requests', 'cut short'].map((words) =>
      expect.stringContaining(words),
    ),
  );
  expect(describeAccount(accounts[2])).toMatch(/^0 lines counted, 8 skipped \(already/);
  await expect(readAsLogs('Dear Sir')).rejects.toThrow('has no requests');
  await expect(readLogs([{ name: 'huge', size: 21 * 2 ** 30 }])).rejects.toThrow('20 GiB');
});

test('a proxy’s address is noticed, and a newer list is told by its name or its ranges', async () => {
  const log = combined('/a', { ...GOOGLE, address: '203.0.113.9' });
  const listOf = (...ranges) =>
    JSON.stringify({ prefixes: ranges.map((ipv4Prefix) => ({ ipv4Prefix })) });
  expect((await readAsLogs(log)).totals.isBehindProxy).toBe(true);
  const [known] = PUBLISHED_LISTS.find(({ names }) => names.includes('Googlebot')).ranges;
  for (const [name, json] of [
    ['googlebot.json', listOf('203.0.113.0/24')],
    ['new.json', listOf(known, '203.0.113.9')],
  ])
    expect(await evidence(log, { addressLists: readAddressLists(name, json) })).toMatchObject([
      { unverified: 0 },
    ]);
  expect(() => readAddressLists('new.json', listOf('203.0.113.0/24'))).toThrow('whose addresses');
  expect(() => readAddressLists('googlebot.json', listOf('soon'))).toThrow('no address range');
});

test('a request is found after megabytes of another logger’s messages', async () => {
  const text = `${'{"logger":"tls","msg":"cleaning"}\n'.repeat(150_000)}{"request":{"uri":"/a"}}\n`;
  expect((await readAsLogs(text, {}, 1 << 16)).accounts[0].lines).toBe(1);
});

test('one host of several can be chosen', async () => {
  const log = `a.test:443 ${combined('/a')}b.test:80 ${combined('/cart')}`;
  expect(await evidence(log, { host: 'a.test' })).toMatchObject([
    { hits: 1, judged: { blocked: 0 } },
  ]);
});

test.each([
  [
    '2026/12/01 10:00:00 [error] 7#7: *1 open() "/x" failed (2: No such file), client: 192.0.2.1, request: "GET /x HTTP/1.1"\n',
    'error log',
  ],
  [zipSync({ 'access.log': Buffer.from(LOG) }), 'ZIP'],
])('what is no access log is named for what it is (%#)', async (content, words) => {
  await expect(readAsLogs([content])).rejects.toThrow(words);
});
