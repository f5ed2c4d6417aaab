import { expect, test } from 'vitest';
import { advise } from '../../../src/core/advice/advise.ts';
import { crawlBudgetOf, visitorOf, withMediaFrom } from '../../../src/core/advice/budget/budget.ts';
import { plainText } from '../../../src/core/base/text/message.ts';
import { createMatcher, findCrawler, parse } from '../../../src/index.ts';
import { CRAWLS, LOOKALIKES, SHOP, some, UNNAMED_TRAPS } from '../../support/crawls.ts';
import { combined, plantedShop, readAsLogs } from '../../support/logs.ts';

const START = 'User-agent: *\nDisallow: /cart\n';
const googlebot = findCrawler('Googlebot');

async function budgetFor(log, keep = [], { text = START, canonicals = [], answers } = {}) {
  const { totals } = await readAsLogs(log, {}, 1 << 20);
  const known = withMediaFrom(totals, {
    protected: new Set(keep),
    resources: new Set(),
    canonicals: new Map(canonicals),
  });
  return crawlBudgetOf(visitorOf(totals, googlebot), parse(text), known, { answers });
}

const suggestFor = async (log, keep) => (await budgetFor(log, keep)).suggestions;
const questionsIn = ({ patterns }) =>
  patterns.filter(({ isQuestion }) => isQuestion).map(({ label }) => label);
const answering = (labels, isSeparate) =>
  Object.fromEntries(labels.map((label) => [label, isSeparate]));
const logOf = (paths) => paths.map((path) => combined(path)).join('');
const sumOf = (items) => items.reduce((sum, { hits }) => sum + hits, 0);
const withRules = (suggestions) => START + suggestions.flatMap(({ rules }) => rules).join('\n');

const blockedBy = (text, paths) => {
  const match = createMatcher(parse(text), googlebot);
  return paths.filter((path) => !match(path).allowed);
};

test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'in shop %i, 25 lines stop 90% of the waste and lose no good page',
  async (seed) => {
    const { log, listed, good, waste } = plantedShop(seed);
    const { suggestions, request } = await budgetFor(log, listed);
    const text = withRules(suggestions);
    expect(suggestions.flatMap(({ rules }) => rules).length, text).toBeLessThanOrEqual(25);
    expect(blockedBy(text, good)).toEqual([]);
    expect(blockedBy(text, waste).length / waste.length, text).toBeGreaterThan(0.9);
    expect(sumOf(suggestions)).toBe(blockedBy(text, waste).length);

    // Each holds by itself too, as one checked edit that saves at least what it said.
    for (const [id, { hits }] of suggestions.entries()) {
      const { after } = advise(parse(START), { ...request, ticked: [id] }, {});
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
      ['red', 'blue'].map((colour) => `${path}?sort=${colour}`),
    );
  const pages = some(8, (n) => [`/a/${n}`, `/b/${n}`]).flat();
  const log = [...pages, ...variants('a'), ...variants('b')].map((path) => combined(path)).join('');
  expect(await suggestFor(log, variants('a'))).toMatchObject([
    { subject: 'sort', rules: ['Disallow: /b/*&sort=', 'Disallow: /b/*?sort='], hits: 16 },
  ]);
});

test.each(Object.entries(CRAWLS))(
  '%s: 90% is stopped, and no page is lost',
  async (_, { listed, good, waste }) => {
    const paths = [...listed, ...listed, ...good, ...waste];
    const { hits, patterns, suggestions } = await budgetFor(logOf(paths), listed);
    const text = withRules(suggestions.filter(({ row }) => row.isTicked));
    expect(blockedBy(text, [...listed, ...good])).toEqual([]);
    expect(blockedBy(text, waste).length / waste.length, text).toBeGreaterThan(0.9);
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

test.each(Object.entries(UNNAMED_TRAPS))(
  '%s get a question, and no rule',
  async (_, { listed, good, waste }) => {
    const budget = await budgetFor(logOf([...listed, ...listed, ...good, ...waste]), listed);
    expect(budget.suggestions).toEqual([]);
    const asked = budget.patterns.filter(({ isQuestion }) => isQuestion);
    expect(sumOf(asked) / waste.length).toBeGreaterThan(0.5);
  },
);

test('the answer No gives a rule for the parameter in any position, and Yes ends the question', async () => {
  const copies = SHOP.listed.flatMap((path) => [`${path}?view=grid`, `${path}?view=list`]);
  const log = logOf([...SHOP.listed, ...SHOP.good, ...copies]);
  const questions = questionsIn(await budgetFor(log, SHOP.listed));
  expect(questions).toEqual(['/product/{name}?view=', '/shop/{name}?view=']);

  const no = await budgetFor(log, SHOP.listed, {
    answers: answering(questions.slice(0, 1), false),
  });
  expect(no.suggestions).toMatchObject([
    { kind: 'copies', row: { isTicked: true, source: 'Your answer' } },
  ]);
  const paths = [
    '/product/a?view=x',
    '/product/a?b=1&view=x',
    '/product/a?preview=x',
    '/shop/a?view=x',
  ];
  expect(blockedBy(withRules(no.suggestions), paths)).toEqual(paths.slice(0, 2));

  const yes = await budgetFor(log, SHOP.listed, { answers: answering(questions, true) });
  expect([questionsIn(yes), yes.suggestions]).toEqual([[], []]);
});

test.each(Object.entries(UNNAMED_TRAPS))(
  '%s: no answer blocks a listed page',
  async (_, { listed, good, waste }) => {
    const log = logOf([...listed, ...good, ...waste]);
    const answers = answering(questionsIn(await budgetFor(log, listed)), false);
    const { suggestions } = await budgetFor(log, listed, { answers });
    expect(blockedBy(withRules(suggestions), listed)).toEqual([]);
  },
);

test('pages that were seen to have another canonical get a row that starts unticked', async () => {
  const copies = SHOP.listed
    .filter((path) => path.startsWith('/product/'))
    .map((path) => `${path}?from=menu`);
  const canonicals = copies.slice(0, 5).map((path) => [path, true]);
  const { suggestions } = await budgetFor(logOf([...SHOP.listed, ...copies]), SHOP.listed, {
    canonicals,
  });
  expect(suggestions).toMatchObject([
    {
      kind: 'canonical',
      hits: 90,
      row: { isTicked: false, effect: expect.stringContaining('stop seeing') },
    },
  ]);
});

test('stacked filters are blocked without their parent page in the log, and a lone one stays allowed', async () => {
  const log = logOf(some(60, (n) => `/boots?colour=c${n % 5}&size=${n}&price=0-${n}`));
  const paths = ['/boots?colour=red&size=1', '/boots?colour=red', '/boots'];
  expect(blockedBy(withRules(await suggestFor(log)), paths)).toEqual(paths.slice(0, 1));
});

test('a pattern has its figures, and the line that blocks it', async () => {
  const { listed, good, waste } =
    UNNAMED_TRAPS['filters as folders with a prefix, in three languages'];
  const log = logOf([...listed, ...good, ...waste]);
  const { patterns } = await budgetFor(log, listed, { text: `${START}Disallow: /*?page=` });
  expect(patterns.find(({ label }) => label === '/{lang}/product/{name}')).toMatchObject({
    kind: 'listed',
    urls: 360,
    protectedUrls: 270,
    statuses: [[200, 360]],
    blockingLine: null,
    isQuestion: false,
    suggestion: null,
  });
  expect(patterns.find(({ kind }) => kind === 'paging')).toMatchObject({
    label: '/{lang}/shop/{name}?page=',
    blockedHits: 108,
    blockingLine: 3,
  });
});

test.each([
  ['', 'User-agent: *\nDisallow: /cart\n', 1],
  [
    ' where each has a group',
    'User-agent: Googlebot\nDisallow: /a\n\nUser-agent: *\nDisallow: /b\n',
    2,
  ],
])('the rules take Bingbot out of the trap too%s', async (_, text, groups) => {
  const { listed, waste } = CRAWLS['a session in the path'];
  const { request } = await budgetFor(logOf(waste), listed, { text });
  const file = parse(advise(parse(text), request, {}).after);
  expect(file.text.match(/User-agent/g)).toHaveLength(groups);
  for (const name of ['Googlebot', 'Bingbot'])
    expect(createMatcher(file, findCrawler(name))(waste[0]).allowed).toBe(false);
});

test('a pattern that answers 404 is a finding, and is not blocked', async () => {
  const { waste } = UNNAMED_TRAPS['a query with no name'];
  const log = combined('/') + logOf(waste).replaceAll('" 200 ', '" 404 ');
  const { patterns, suggestions, notes } = await budgetFor(log);
  expect([patterns[0].kind, suggestions]).toEqual(['gone', []]);
  expect(plainText(notes[0])).toContain('150 of 151 requests got status 404');
});

test('what the image crawler fetches is spared, since it follows the same rules', async () => {
  const sorted = SHOP.listed.flatMap((path) => [path, `${path}?sort=s`, `${path}?sort=m`]);
  const image = { address: '66.249.66.7', header: 'Googlebot-Image/1.0' };
  const text = withRules(
    await suggestFor(logOf(sorted) + combined('/product/7/photo?sort=s', image)),
  );
  expect(blockedBy(text, ['/product/7/photo?sort=s', sorted.at(-1)])).toEqual([sorted.at(-1)]);
});

test('a rule that would cost link previews is a row of its own, which starts unticked', async () => {
  const log = logOf(
    SHOP.listed.flatMap((path) => [`${path}?utm_source=mail`, `${path}?sort=${path.length % 2}`]),
  );
  const rows = (await suggestFor(log)).map(({ kind, row }) => [
    kind,
    row.isTicked,
    plainText(row.effect),
  ]);
  expect(rows).toEqual([
    ['sort', true, 'Sort parameter'],
    ['tracking', false, expect.stringContaining('ampaign')],
  ]);
});
