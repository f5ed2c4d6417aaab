import { expect, test } from 'vitest';
import { previewEdit } from '../../../src/core/advice/requests.ts';
import { suggestRules, visitorOf } from '../../../src/core/logs/waste/suggest.ts';
import { createMatcher, findCrawler, parse } from '../../../src/index.ts';
import { combined, plantedShop, readAsLogs } from '../../support/logs.ts';

const START = 'User-agent: *\nDisallow: /cart\n';
const googlebot = findCrawler('Googlebot');

async function suggestFor(log, keep = []) {
  const { totals } = await readAsLogs(log, {}, 1 << 20);
  return suggestRules(visitorOf(totals, googlebot), parse(START), new Set(keep));
}

const blockedBy = (text, paths) => {
  const match = createMatcher(parse(text), googlebot);
  return paths.filter((path) => !match(path).allowed);
};

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'in shop %i, 25 lines stop 85% of the waste and lose no good page',
  async (seed) => {
    const { log, listed, good, waste } = plantedShop(seed);
    const suggestions = await suggestFor(log, listed);
    const rules = suggestions.flatMap((suggestion) => suggestion.rules);
    expect(rules.length).toBeLessThanOrEqual(25);
    expect(blockedBy(START + rules.join('\n'), good)).toEqual([]);
    expect(blockedBy(START + rules.join('\n'), waste).length / waste.length).toBeGreaterThan(0.85);

    // Each holds by itself too, as one checked edit that saves what it said.
    for (const { rules: own, hits } of suggestions) {
      const { after } = previewEdit(parse(START), {
        kind: 'rules',
        rules: own,
        agent: 'Googlebot',
      });
      expect(blockedBy(after, good)).toEqual([]);
      expect(blockedBy(after, waste)).toHaveLength(hits);
    }
  },
);

const some = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));
const letters = (number) =>
  (number * 7919 + 5000).toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

test.each([
  ['posts by number', ['/', ...some(80, (n) => `/?p=${100 + 13 * n}`)]],
  [
    'paging by offset',
    some(10, (n) => `/c${n}`).flatMap((path) => [
      path,
      ...some(6, (n) => `${path}?start=${24 * (n + 1)}`),
    ]),
  ],
  [
    'a front controller',
    [
      '/index.php',
      '/index.php?route=home',
      ...some(80, (n) => `/index.php?route=product/view&id=${500 + 3 * n}`),
    ],
  ],
  ['a wiki’s titles', some(80, (n) => `/index.php?title=A${letters(n)}+B${letters(n + 1)}`)],
  ['pages by slug', some(80, (n) => `/view?page=${letters(n)}-${letters(n + 1)}`)],
  ['documents by token', some(80, (n) => `/doc?id=${letters(n)}1234a567890${n}`)],
  [
    'variants',
    some(40, (n) => `/p/${n}`).flatMap((path, n) => [path, `${path}?variant=${90_000 + 11 * n}`]),
  ],
  [
    'a forum’s views',
    ['view', 'print', 'reply'].flatMap((view) => some(30, (n) => `/${view}.php?t=${400 + 9 * n}`)),
  ],
  ['an archive by month', some(96, (n) => `/blog/${2019 + (n % 8)}/${1 + Math.floor(n / 8)}/`)],
])('%s are no waste, though they are on no list', async (_, paths) => {
  expect(await suggestFor(paths.map((path) => combined(path)).join(''))).toEqual([]);
});

test('where many pages to keep have a parameter, the rule narrows itself', async () => {
  const variants = (folder) =>
    some(8, (n) => `/${folder}/${n}`).flatMap((path) =>
      ['red', 'blue'].map((colour) => `${path}?tint=${colour}`),
    );
  const log = [...variants('a'), ...variants('b')].map((path) => combined(path)).join('');
  expect(await suggestFor(log, variants('a'))).toMatchObject([
    { subject: 'tint', rules: ['Disallow: /b/*?tint='], hits: 16 },
  ]);
});
