import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { rangeCounter } from '../../src/cli/log-ranges.ts';
import { readLogFiles } from '../../src/cli/log-threads.ts';
import { encodeTotals } from '../../src/core/evidence/logs/stored-totals.ts';
import { combined, FIREFOX, GOOGLE, readAsLogs } from '../support/logs.ts';

const folder = mkdtempSync(join(tmpdir(), 'robots-workbench-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** All the totals, in their order. */
const outcomeOf = (reading) =>
  reading.then(
    ({ traffic, accounts }) => [accounts, encodeTotals({ parts: [{ traffic }] })],
    (error) => error.message,
  );

/** Runs a thread's work in this one, and returns the ranges that it counted. */
async function expectSameInThreads(contents, threads, options = {}) {
  const files = contents.map((content, index) => {
    const path = join(folder, `log${index + 1}`);
    writeFileSync(path, content);
    return { path, name: `log${index + 1}` };
  });
  const results = [];
  function start(ranges, ofThread) {
    const own = ranges.map(rangeCounter(ofThread));
    results.push(...own);
    return { results: own, stop() {} };
  }
  expect(await outcomeOf(readLogFiles(files, options, { threads, headStart: 1, start }))).toEqual(
    await outcomeOf(readAsLogs(contents, options, 999)),
  );
  return (await Promise.all(results)).filter(Boolean).length;
}

const request = fc.tuple(
  fc.constantFrom('/a', '/b?é', '/c', 'http://probe.test/', '*'),
  fc.constantFrom(
    GOOGLE,
    FIREFOX,
    { ...GOOGLE, address: '10.0.0.1' },
    { ...FIREFOX, header: 'Spybot/1' },
  ),
  fc.integer({ min: 1, max: 3 }),
  fc.constantFrom(200, 404, 503),
);
const LAYOUTS = [
  ['', (fields) => combined(...fields).trim()],
  ['\uFEFF', (fields) => `${fields[2]}.test:443 ${combined(...fields).trim()} "${GOOGLE.address}"`],
  [
    '#Fields: cs-uri-stem sc-status cs(User-Agent)\n',
    ([url, , , status]) => `${url} ${status} Googlebot`,
  ],
  ['url,user_agent,hits\n', ([url, { header }, hits]) => `${url},"${header}",${hits}`],
  ['note,path,ua\n', ([url, { header }]) => `"two\nlines",${url},"${header}"`],
  ['[', ([url, { header }]) => `${JSON.stringify({ url, ua: header }, null, 1)},`],
  ['\0'.repeat(300), (fields) => combined(...fields).trim()],
];
const oddLine = fc.constantFrom(
  '',
  'restarted',
  '#Date: 2026-12-01',
  '#Fields: sc-status cs-uri-stem c-ip',
  'hits,url,ua',
  '{"uri":"/j"}',
  'a\rb',
  '"cut',
);
const file = fc
  .tuple(
    fc.constantFrom(...LAYOUTS),
    fc.array(fc.oneof({ arbitrary: request, weight: 9 }, { arbitrary: oddLine, weight: 1 }), {
      maxLength: 40,
      size: 'max',
    }),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom(String, String, String, gzipSync, (text) => gzipSync(text).subarray(0, -9)),
  )
  .map(([[start, lineOf], lines, end, pack]) =>
    pack(start + lines.map((line) => (Array.isArray(line) ? lineOf(line) : line)).join(end)),
  );

test('any number of threads gives the totals and the accounts that one does', async () => {
  let counted = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(file, { minLength: 1, maxLength: 3 }),
      fc.integer({ min: 2, max: 4 }),
      fc.constantFrom({}, { host: '1.test' }),
      async (...input) => void (counted += await expectSameInThreads(...input)),
    ),
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 3) },
  );
  expect(counted).toBeGreaterThan(0);
});

test('a header reaches a range far from it, and so does a later one', async () => {
  const rows = (row) => `${row}\n`.repeat(3000);
  const text = `#Fields: cs-uri-stem cs(User-Agent)\n${rows('/a Googlebot')}#Fields: cs(User-Agent) cs-uri-stem\n${rows('Bingbot /b')}`;
  expect(await expectSameInThreads([text], 4)).toBe(3);
});

test('the limit on names bites as it does in one thread', async () => {
  const rows = Array.from(
    { length: 4200 },
    (_, index) => `/a,r${index % 4100}-crawler,${1 + (index % 7)}\n`,
  );
  expect(await expectSameInThreads([`url,user_agent,hits\n${rows.join('')}`], 2)).toBe(1);
});
