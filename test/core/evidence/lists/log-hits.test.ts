import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../support/fixtures.ts';
import { read } from '../../../support/lists.ts';
import { combined, GOOGLE } from '../../../support/logs.ts';

const STORED = fixture('log-hits-v1.txt').split('\n');
const HISTORY = Array.from({ length: 3000 }, (_, index) =>
  combined(`/p${index % 40}`, { ...GOOGLE, address: `66.249.${index >> 8}.${index & 255}` }),
);

async function hitsIn(contents) {
  const { list } = await read(contents);
  return Object.fromEntries(
    [...list.hitsOf('Googlebot')].map(([index, hits]) => [list.urlAt(index), hits]),
  );
}

function tally(downloads) {
  const hits = {};
  for (const line of new Set(downloads.flat())) {
    const path = line.split(' ')[6];
    hits[path] = (hits[path] ?? 0) + 1;
  }
  return hits;
}

test('each request counts once, in any downloads, once stored, and after one is removed', async () => {
  const download = fc
    .tuple(fc.nat(2900), fc.integer({ min: 20, max: 2500 }))
    .map(([from, length]) => HISTORY.slice(from, from + length));
  await fc.assert(
    fc.asyncProperty(fc.array(download, { minLength: 2, maxLength: 4 }), async (downloads) => {
      const texts = downloads.map((lines) => lines.join(''));
      const { redacted } = await read(texts);
      expect(await hitsIn(texts)).toEqual(tally(downloads));
      expect(await hitsIn(redacted)).toEqual(tally(downloads));
      expect(await hitsIn(redacted.slice(1))).toEqual(tally(downloads.slice(1)));
      expect(await hitsIn([...redacted.slice(0, -1), texts.at(-1)])).toEqual(tally(downloads));
    }),
    { numRuns: 25 },
  );
});

test('a log that has grown says how much it shares, whatever its line ends', async () => {
  const grown = HISTORY.slice(0, 5).join('').replaceAll('\n', '\r\n');
  const { sources } = await read([HISTORY.slice(0, 3).join(''), grown]);
  expect(sources.map(({ parts }) => parts[0].caution)).toEqual([
    null,
    'It shares 3 requests with another log. None is counted twice.',
  ]);
});

test('two servers’ logs of the same second both count', async () => {
  const other = combined('/a', { ...GOOGLE, address: '66.249.66.8' });
  expect(await hitsIn([combined('/a'), other])).toEqual({ '/a': 2 });
});

test('tables of totals have no dates, and add up', async () => {
  const table = 'URL,User-agent,Hits\r\n/a,Googlebot,2\r\n';
  expect(await hitsIn([table, table])).toEqual({ '/a': 4 });
});

test('version 1 opens whole', async () => {
  expect(await hitsIn(STORED)).toEqual({ '/a': 2, '/café': 1 });
  expect(await hitsIn(STORED[1])).toEqual({ '/a': 2, '/café': 1 });
});

test.each([
  [STORED[0].slice(0, 80), 'not valid JSON'],
  [STORED[0].replace('"version":1', '"version":2'), 'a newer version'],
  [STORED[0].replace('"runs"', '"other"'), 'damaged at "runs"'],
])('a stored copy that cannot be read says why (%#)', async (text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

test('lines in common that make no run are pointed out, also once stored', async () => {
  const whole = HISTORY.slice(0, 20);
  const first = await read([whole.join(''), whole.filter((_, at) => at % 2 === 0).join('')]);
  for (const { sources } of [first, await read(first.redacted)])
    expect(sources[1].parts[0].caution).toContain('may be counted twice');
  expect((await read(first.redacted[1])).part.caution).toBeNull();
});
