import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reportChanges } from '../../../src/core/effects/changes/change-report.ts';
import {
  describeFieldChange,
  describeRisks,
  summarizeChanges,
} from '../../../src/core/effects/changes/change-words.ts';
import { isProvable, READING_NAMES } from '../../../src/core/robots/readings/index.ts';
import { compare, createMatcher, findCrawler, parse } from '../../../src/index.ts';
import { rule, starFile } from '../../support/generators.ts';
import { lines, said } from '../../support/judge.ts';

const star = (...rules) => parse(lines('User-agent: *', ...rules));

function allPaths(pieces, length) {
  if (length === 0) return ['/'];
  return [
    '/',
    ...allPaths(pieces, length - 1).flatMap((path) => pieces.map((piece) => path + piece)),
  ];
}
const SHORT_PATHS = allPaths(
  ['a', 'b', 'z', '/', '?', '$', '*', '%61', '%2A', '%20', '%C3%A9', 'index.html'],
  3,
);

test.each(READING_NAMES.filter((reading) => isProvable({ reading })))(
  'equals brute force, and every example differs: %s',
  (reading) => {
    const rules = (maxLength) => fc.array(rule, { maxLength });
    const crawler = { tokens: ['a'], reading };
    const results = new Set();
    fc.assert(
      fc.property(rules(5), rules(2), rules(2), (shared, removed, added) => {
        const files = [removed, added].map((own) => parse(starFile([...shared, ...own])));
        const [was, is] = files.map((file) => createMatcher(file, crawler));
        const { result, changes } = compare(files[0], files[1], [crawler]);
        results.add(result);

        for (const { url, before, after } of changes) {
          expect([was(url), is(url)]).toEqual([before, after]);
          expect(before.allowed).not.toBe(after.allowed);
        }
        expect(result).toBe(changes.length > 0 ? 'different' : 'same');
        // Not only some difference: every pair of deciding lines that brute force finds.
        const listed = new Set(changes.map(({ before, after }) => `${before.line} ${after.line}`));
        const missed = SHORT_PATHS.filter(
          (path) =>
            was(path).allowed !== is(path).allowed &&
            !listed.has(`${was(path).line} ${is(path).line}`),
        );
        expect(missed).toEqual([]);
      }),
    );
    expect(results).toEqual(new Set(['same', 'different']));
  },
);

test('finds a URL that only two rules together describe', () => {
  const { changes } = compare(
    star('Disallow: /*.pdf$'),
    star('Disallow: /*.pdf$', 'Allow: /manuals/'),
    [findCrawler('Googlebot')],
  );
  expect(changes).toMatchObject([
    { url: '/manuals/example.pdf', before: { line: 2 }, after: { line: 3 } },
  ]);
});

test.each([
  ['a trailing star', ['Disallow: /a'], ['Disallow: /a*']],
  ['a leading star', ['Disallow: /'], ['Disallow: *']],
  [
    'a rule that no request can match',
    [],
    ['Disallow: /a/../b', 'Disallow: /{a}', "Disallow: /?a='"],
  ],
])('proves %s harmless', (_, before, after) => {
  expect(compare(star(...before), star(...after)).result).toBe('same');
});

test('finds a difference that exists only in a query', () => {
  expect(compare(star(), star('Disallow: /*{id}')).changes[0].url).toBe('/?q={id}');
});

test('all crawlers include names that only the file knows', () => {
  const { changes } = compare(parse(''), parse('User-agent: Rare-Bot\nDisallow: /x'));
  expect(changes.map(({ crawler }) => crawler.tokens)).toEqual([['Rare-Bot']]);
});

test('past its budget it says unproven and names the rules', () => {
  const [a, b] = ['a', 'b'].map((letter) => `/${`*${letter}`.repeat(30)}`);
  // The longer Allows settle every overlay, but only listing them all would show it.
  const guards = [
    `Allow: /*a*b${'*'.repeat(70)}`,
    `Allow: /*b*a${'*'.repeat(70)}`,
    `Disallow: ${a}`,
  ];
  const { result, unproven } = compare(star(...guards), star(...guards, `Allow: ${b}`), [
    findCrawler('Googlebot'),
  ]);
  expect(result).toBe('unproven');
  expect(unproven[0]).toMatchObject({ beforeLine: 4, afterLine: 5 });
});

test('a shortened file brings ignored lines to life', () => {
  const padded = (size) => parse(`User-agent: *\n#${'x'.repeat(size)}\nDisallow: /late\n`);
  expect(compare(padded(512_000), padded(10)).changes[0].url).toBe('/late');
});

test('the report leads with the search engines that are blocked', () => {
  const report = reportChanges(
    parse(''),
    parse(lines('User-agent: Bingbot', 'Disallow: /', 'User-agent: DuckDuckBot', 'Disallow: /$')),
  );
  expect(describeRisks(report, 'present').map(said)).toEqual([
    'This blocks the whole site for Bingbot. See line 2.',
    'This blocks the home page for DuckDuckBot. See line 4.',
  ]);
});

test.each([
  [[], ['Disallow: /*?sort=', 'Disallow: /*&sort='], 'blocks URLs with the parameter `sort`.'],
  [
    ['Disallow: /a/', 'Disallow: /b/'],
    ['Disallow: /a/', 'Disallow: /b/', 'Allow: /*.css$'],
    'allows some `.css` files.',
  ],
  [['Disallow: /a/', 'Allow: /a/b/'], ['Disallow: /a/'], 'blocks the folder `/a/b/`.'],
  [[], ['Disallow: /app.css$'], 'blocks the stylesheet `/app.css`.'],
  [['Disallow: /', 'Disallow: /a/'], ['Disallow: /a/'], 'allows most of the site.'],
  [
    ['Disallow: /a/', 'Allow: /*.js'],
    ['Disallow: /a/***', 'Allow: /*.js'],
    'blocks part of the folder `/a/`.',
  ],
])('from %j to %j, this %s', (before, after, words) => {
  const report = reportChanges(star(...before), star(...after));
  expect(
    said(summarizeChanges(report, 'present')).replace(
      ' for all crawlers that follow the * group',
      '',
    ),
  ).toBe(`This ${words}`);
});

test('the report lists other fields, and whom they concern', () => {
  const report = reportChanges(
    star('Crawl-delay: 1', 'Sitemap: https://a.example/1'),
    star('sitemap:https://a.example/1', 'Crawl-delay: 2'),
  );
  expect(report.fields.map((field) => said(describeFieldChange(field, 'present')))).toEqual([
    'This removes `Crawl-delay: 1` for `*`.',
    'This adds `Crawl-delay: 2` for `*`, on line 3.',
  ]);
});
