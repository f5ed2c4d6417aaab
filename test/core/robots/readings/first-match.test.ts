import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findDisagreements, reasonFor } from '../../../../src/core/effects/verdict/disagreement.ts';
import { explain } from '../../../../src/core/robots/match/explain.ts';
import { compare, createMatcher, findCrawler, parse } from '../../../../src/index.ts';
import { askWget, python, wget } from '../../../support/first-match.ts';
import { joined } from '../../../support/generators.ts';
import { judge, lines, said } from '../../../support/judge.ts';
import { askPython } from '../../../support/python.ts';

const value = fc
  .tuple(
    fc.constantFrom('/', '/', '/', '/a', '', '//', '\u00A0/', '%20/'),
    joined(
      ['a', 'b', '/', '*', '$', '?', ';', '%61', '%2F', '%2f', 'é', '%C3', ' ', '#', '%23'],
      2,
    ),
  )
  .map((parts) => parts.join(''));
const line = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .constantFrom('*', '*', '*', 'Wget', 'wget/1', 'get', 'Other', '', '*#x')
      .map((name) => `User-agent: ${name}`),
  },
  {
    weight: 7,
    arbitrary: fc
      .tuple(fc.constantFrom('Disallow: ', 'disallow :', 'Allow: '), value)
      .map((parts) => parts.join('')),
  },
  {
    weight: 2,
    arbitrary: fc.constantFrom(
      '',
      ' ',
      '# note',
      'Crawl-delay: 1',
      'Sitemap: /s',
      'Disallow /a',
      'Disalow: /',
    ),
  },
);
const file = fc
  .tuple(
    fc.constantFrom('', 'User-agent: *\n', 'User-agent: *\n', '\uFEFFUser-agent: *\n'),
    fc.array(fc.tuple(line, fc.constantFrom('\n', '\n', '\n', '\n', '\r\n', '\r', '\f', '\n\r')), {
      maxLength: 9,
    }),
  )
  .map((parts) => parts.flat(2).join(''));
const PATHS = [
  '/',
  '/a',
  '/a/',
  '/ab',
  '/a/b',
  '/a%2Fb',
  '/%61b',
  '/b',
  '/b?a',
  '/a?b',
  '/a;',
  '/a;b',
  '/*',
  '/a$',
  '/%C3%A9',
  '/a%20b',
  '/a%23b',
];

function ours(text, reading) {
  const match = createMatcher(parse(text), { tokens: ['Wget'], reading });
  return PATHS.map((path) => match(path).allowed);
}

test.skipIf(!python)('the python reading agrees with Python 3.11', () => {
  const texts = fc.sample(file, { seed: 1, numRuns: 3000 });
  const answers = askPython(
    texts.map((text) => ({ text, questions: PATHS.map((path) => ['Wget', path]) })),
  );
  expect(new Set(answers.flat())).toEqual(new Set([true, false]));
  texts.forEach((text, index) =>
    expect(ours(text, 'python'), JSON.stringify(text)).toEqual(answers[index]),
  );
});

test.skipIf(!wget)('the wget reading agrees with Wget', async () => {
  for (const text of fc.sample(file, { seed: 1, numRuns: 150 })) {
    expect(ours(text, 'wget'), JSON.stringify(text)).toEqual(await askWget(text, PATHS));
  }
});

describe.each(['python', 'wget'])('%s', (reading) => {
  test('takes the first match, with no wildcards and no size limit', () => {
    expect(judge(lines('User-agent: *', 'Disallow: /a', 'Allow: /a/b'), '/a/b', reading)).toBe(
      'blocked 2',
    );
    expect(judge(lines('User-agent: *', 'Disallow: /*.pdf'), '/a.pdf', reading)).toBe('allowed');
    expect(judge(lines('User-agent: *', '#'.repeat(600_000), 'Disallow: /'), '/', reading)).toBe(
      'blocked 3',
    );
  });

  const before = parse(lines('User-agent: *', 'Disallow: /a', 'Allow: /a/b'));
  const swapped = parse(lines('User-agent: *', 'Allow: /a/b', 'Disallow: /a'));
  const crawler = { tokens: ['FooBot'], reading };

  test('gets confirmed differences from compare, but no proof', () => {
    expect(compare(before, swapped, [crawler]).changes[0]).toMatchObject({
      url: '/a/b',
      after: { allowed: true },
    });
    expect(compare(before, parse(`${before.text}# note`), [crawler]).result).toBe('unproven');
  });

  test('is named as not covered by a comparison for all crawlers', () => {
    const { result, notCovered } = compare(before, swapped);
    expect(result).toBe('same');
    expect(notCovered.map((other) => other.reading)).toContain(reading);
  });
});

test('a group that names Wget is a change for all crawlers', () => {
  const { changes } = compare(parse(''), parse('User-agent: Wget\nDisallow: /'));
  expect(changes.map(({ crawler }) => crawler.reading)).toEqual(['wget']);
});

test.each([
  ['python', 'User-agent: *\nDisallow: /*.pdf', '/a.pdf', 'on line 2 is not a wildcard'],
  ['python', 'User-agent: *\nDisallow: /\nAllow: /a', '/a', 'first matching rule wins'],
  ['python', 'User-agent: *\n\nDisallow: /', '/', 'empty line 2'],
  [
    'python',
    'User-agent: *\nDisallow: /a\nUser-agent: *\nDisallow: /b',
    '/b',
    'only the first group',
  ],
  ['python', 'User-agent: *\nDisallow: /a?', '/ab', 'final `?` on line 2'],
  ['python', 'User-agent: *\nDisalow: /', '/', 'does not accept typos'],
  ['wget', '\uFEFFUser-agent: *\nDisallow: /', '/', 'byte order mark'],
  ['wget', 'User-agent: *\nDisallow: /a?b', '/a?b', 'ignores a URL’s query'],
  ['wget', 'User-agent: *\nDisallow: a', '/a', 'missing `/` on line 2'],
])('says why %s differs on %j', (reading, text, path, words) => {
  const [parsed, crawler] = [parse(text), findCrawler('Googlebot')];
  const own = { reading: crawler.reading, explanation: explain(parsed, crawler, path) };
  const found = findDisagreements(parsed, crawler, own.explanation);
  expect(
    said(
      reasonFor(
        parsed,
        crawler,
        own,
        found.find((other) => other.reading === reading),
      ),
    ),
  ).toContain(words);
});
