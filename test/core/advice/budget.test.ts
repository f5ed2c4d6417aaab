import { expect, test } from 'vitest';
import { crawlBudgetOf, visitorOf, withMediaFrom } from '../../../src/core/advice/budget/budget.ts';
import { previewEdit } from '../../../src/core/advice/requests.ts';
import { plainText } from '../../../src/core/base/text/message.ts';
import { createMatcher, findCrawler, parse } from '../../../src/index.ts';
import { CRAWLS, LOOKALIKES, SHOP, some } from '../../support/crawls.ts';
import { combined, plantedShop, readAsLogs } from '../../support/logs.ts';

const START = 'User-agent: *\nDisallow: /cart\n';
const googlebot = findCrawler('Googlebot');

async function budgetFor(log, keep = [], text = START) {
  const { totals } = await readAsLogs(log, {}, 1 << 20);
  const known = withMediaFrom(totals, { protected: new Set(keep), resources: new Set() });
  return crawlBudgetOf(visitorOf(totals, googlebot), parse(text), known);
}

const suggestFor = async (log, keep) => (await budgetFor(log, keep)).suggestions;
const logOf = (paths) => paths.map((path) => combined(path)).join('');
const sumOf = (items) => items.reduce((sum, { hits }) => sum + hits, 0);
const withRules = (suggestions) => START + suggestions.flatMap(({ rules }) => rules).join('\n');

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

    expect(sumOf(suggestions)).toBe(blockedBy(withRules(suggestions), waste).length);

    // Each holds by itself too, as one checked edit that saves at least what it said.
    for (const { rules: own, hits } of suggestions) {
      const { after } = previewEdit(parse(START), {
        kind: 'rules',
        rules: own,
        agent: 'Googlebot',
      });
      expect(blockedBy(after, good)).toEqual([]);
      expect(blockedBy(after, waste).length).toBeGreaterThanOrEqual(hits);
    }
  },
);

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
  const pages = some(8, (n) => [`/a/${n}`, `/b/${n}`]).flat();
  const log = [...pages, ...variants('a'), ...variants('b')].map((path) => combined(path)).join('');
  expect(await suggestFor(log, variants('a'))).toMatchObject([
    { subject: 'tint', rules: ['Disallow: /b/*?tint='], hits: 16 },
  ]);
});

test.each(Object.entries(CRAWLS))(
  '%s: 80% is stopped, and no page is lost',
  async (_, { listed, good, waste }) => {
    const paths = [...listed, ...listed, ...good, ...waste];
    const { hits, patterns, suggestions } = await budgetFor(logOf(paths), listed);
    const text = withRules(suggestions.filter(({ risks }) => risks.length === 0));
    expect(blockedBy(text, [...listed, ...good])).toEqual([]);
    expect(blockedBy(text, waste).length / waste.length, text).toBeGreaterThan(0.8);
    expect([hits, sumOf(patterns)]).toEqual([paths.length, paths.length]);
    expect(new Set(patterns.map(({ label }) => label)).size).toBe(patterns.length);
    expect(blockedBy(withRules(await suggestFor(logOf(paths))), [...listed, ...good])).toEqual([]);
  },
);

test.each(Object.entries(LOOKALIKES))(
  '%s are spared, with a sitemap and without',
  async (_, paths) => {
    for (const keep of [SHOP.listed, []])
      expect(await suggestFor(logOf([...SHOP.listed, ...SHOP.good, ...paths]), keep)).toEqual([]);
  },
);

test('a pattern has its figures, and the line that blocks it', async () => {
  const { listed, good, waste } = CRAWLS['filters as folders with a prefix, in three languages'];
  const log = logOf([...listed, ...good, ...waste]);
  const { patterns } = await budgetFor(log, listed, `${START}Disallow: /*?page=`);
  expect(patterns.find(({ label }) => label === '/{lang}/product/{name}')).toMatchObject({
    kind: 'page',
    urls: 360,
    protectedUrls: 270,
    statuses: [[200, 360]],
    rules: ['Disallow: /*/product/'],
    risk: expect.stringContaining('360 URLs that may be your content'),
    blockingLine: null,
    isSuggested: false,
  });
  expect(patterns.find(({ kind }) => kind === 'paging')).toMatchObject({
    label: '/{lang}/shop/{name}?page=',
    blockedHits: 108,
    blockingLine: 3,
  });
});

test('one broad rule replaces several narrow ones, and only with a sitemap', async () => {
  const { listed, waste } = CRAWLS['a wiki whose actions are under another script'];
  const log = logOf([...listed, ...waste]);
  expect(withRules(await suggestFor(log, listed))).toBe(`${START}Disallow: /w/index.php?*&`);
  const { suggestions, notes } = await budgetFor(log);
  expect(suggestions.length).toBeGreaterThan(1);
  expect(notes.map(plainText).join()).toContain('A sitemap would find more');
});

test('a calendar’s current years stay allowed, though the log lacks them', async () => {
  const { waste } = CRAWLS['a calendar in the path'];
  const months = ['/events/2026-11/', '/events/2027-03/', '/events/2041-01/'];
  expect(blockedBy(withRules(await suggestFor(logOf(waste))), months)).toEqual(months.slice(2));
});

test('a pattern that answers 404 is a finding, and is not blocked', async () => {
  const { waste } = CRAWLS['a query with no name'];
  const log = combined('/') + logOf(waste).replaceAll('" 200 ', '" 404 ');
  const { patterns, suggestions, notes } = await budgetFor(log);
  expect([patterns[0].kind, suggestions]).toEqual(['gone', []]);
  expect(plainText(notes[0])).toContain('150 of 151 requests got status 404');
});

test('what the image crawler fetches is spared, since it follows the same rules', async () => {
  const sorted = SHOP.listed.flatMap((path) => [path, `${path}?size=s`, `${path}?size=m`]);
  const image = { address: '66.249.66.7', header: 'Googlebot-Image/1.0' };
  const text = withRules(
    await suggestFor(logOf(sorted) + combined('/product/7/photo?size=s', image)),
  );
  expect(blockedBy(text, ['/product/7/photo?size=s', sorted.at(-1)])).toEqual([sorted.at(-1)]);
});

test('a tracking parameter comes with a word on canonicals', async () => {
  const [{ kind, notes }] = await suggestFor(
    logOf(SHOP.listed.flatMap((path) => [path, `${path}?utm_source=mail`])),
  );
  expect([kind, notes.map(plainText).join()]).toEqual([
    'tracking',
    expect.stringContaining('canonical'),
  ]);
});

test('blocking a pattern that is no crawl trap is a risk, and gets no assurance', async () => {
  const { patterns } = await budgetFor(logOf(LOOKALIKES['papers by id']));
  const [{ rules, risk }] = patterns;
  const { risks, assurance } = previewEdit(parse(START), {
    kind: 'rules',
    rules,
    risk,
    agent: 'Googlebot',
  });
  expect([risks.map(plainText), assurance]).toEqual([[expect.stringContaining('60 URLs')], []]);
});
