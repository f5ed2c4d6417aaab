import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeDisagreements } from '../../../../src/core/effects/verdict/disagreement.ts';
import { requestPath } from '../../../../src/core/robots/match/request-path.ts';
import { compare, createMatcher, findCrawler, parse, tidy } from '../../../../src/index.ts';
import { MESSY_URLS, messyFile, path, rule, starFile } from '../../../support/generators.ts';
import { brief, said } from '../../../support/judge.ts';
import { disagreementsWith, PYTHON_PROGRAMS } from '../../../support/python.ts';

const file = (rows) => parse(`${rows.replaceAll('|', '\n')}\n`);
const ask = (rows, agent, url) => brief(createMatcher(file(rows), findCrawler(agent))(url));

describe('Bing', () => {
  test.each(['Crawl-delay: 10', 'Sitemap: https://a.example/s', 'Content-Signal: search=yes'])(
    '%s ends a run of names',
    (line) => {
      const rows = `User-agent: bingbot|User-agent: Googlebot|${line}||User-agent: *|Disallow: /private`;
      expect([ask(rows, 'Bingbot', '/private'), ask(rows, 'Googlebot', '/private')]).toEqual([
        'allowed',
        'blocked 6',
      ]);
    },
  );

  test('a comment or a blank line does not', () => {
    expect(ask('User-agent: bingbot|# note||User-agent: a|Disallow: /', 'Bingbot', '/')).toBe(
      'blocked 5',
    );
  });
});

test.each([
  ['Allow: /a|Disallow: /a$', '/a', 'allowed 2'],
  ['Disallow: /page|Allow: /pag*', '/page', 'blocked 2'],
  ['Disallow:|Disallow: /', '/', 'allowed 2'],
  ['Disallow: /|Disallow:|Disallow: /a', '/a', 'blocked 4'],
  ['Allow:|Disallow: /', '/', 'blocked 3'],
  ['Disalow: /|Disallow /|Disallow: a', '/a', 'allowed'],
])('Yandex on %s', (rules, url, verdict) => {
  expect(ask(`User-agent: Yandex|${rules}`, 'YandexBot', url)).toBe(verdict);
});

test('the proof and Tidy go by each vendor’s reading', () => {
  const [before, after] = ['Disallow: /a*', 'Disallow: /a'].map((rule) =>
    file(`User-agent: *|${rule}|Allow: /a`),
  );
  const changed = compare(before, after).changes.map(({ crawler }) => crawler.reading);
  expect([changed.includes('bing'), changed.includes('yandex')]).toEqual([true, false]);
  expect(tidy(before)).toBe(before.text);
});

test.each([
  ['Python', 'python-3.13'],
  ['Python-urllib/3.13', 'python-3.13'],
  ['Python-urllib/3.9', 'python'],
  ['Python-urllib/3.12', 'python'],
  ['python-urllib/2.7', 'python'],
  ['Scrapy/2.11.0 (+https://scrapy.org)', 'protego'],
])('%s gets the %s reading', (header, reading) => {
  expect(findCrawler(header).reading).toBe(reading);
});

test('for current Python the longest matched stretch wins', () => {
  expect(ask('User-agent: *|Disallow: /private/|Allow: /*', 'Python', '/private/a')).toBe(
    'allowed 3',
  );
});

test('Scrapy takes the longest name that is part of its own, and Google’s typos', () => {
  expect(ask('useragent: scrap|Disalow: /a|User-agent: rap|Disallow: /', 'Scrapy', '/a')).toBe(
    'blocked 2',
  );
});

test('* never speaks for the training opt-out, and deleting its group is a change', () => {
  const closed = 'User-agent: *|Disallow: /';
  expect(ask(closed, '__usage_ai-training', '/')).toBe('allowed');
  expect(
    compare(file(`${closed}|User-agent: __usage_ai-training|Disallow: /`), file(closed)).result,
  ).toBe('different');
});

test.each([
  [
    'User-agent: bingbot|Crawl-delay: 1|User-agent: *|Disallow: /a',
    'Bingbot',
    'For Bing, the `Crawl-delay` on line 2 ends the group',
  ],
  ['User-agent: *|Allow: /a|Disallow: /a$', 'Googlebot', 'Yandex leaves `*` and a final `$` out'],
  ['User-agent: *|Disallow:|Disallow: /', 'Googlebot', 'Yandex takes the empty rule on line 2'],
  ['User-agent: *|Disallow: /a|Allow: /*b', 'Googlebot', undefined],
])('says why readers disagree on %s', (rows, agent, words) => {
  const major = describeDisagreements(file(rows), findCrawler(agent), '/a').filter(
    ({ isMajor }) => isMajor,
  );
  expect(major.map(({ message }) => said(message))).toEqual(
    words ? [expect.stringContaining(words)] : [],
  );
});

for (const reading of ['python-3.13', 'protego']) {
  const { python, agent, hasBugOn = () => false } = PYTHON_PROGRAMS[reading];
  test.skipIf(!python)(`the ${reading} reading agrees with the program on generated files`, () => {
    const ask = (agents, paths) =>
      agents.flatMap((name) => paths.filter((url) => !hasBugOn(url)).map((url) => [name, url]));
    const messy = fc.sample(messyFile, 1500).map((text) => ({
      text,
      questions: ask([agent, 'Googlebot-Image', 'Foo'], MESSY_URLS.map(requestPath)),
    }));
    const patterns = fc
      .sample(fc.tuple(fc.array(rule, { maxLength: 6 }), fc.array(path, { minLength: 8 })), 1500)
      // Protego's bugs with escapes and queries are in its rules as well.
      .map(([rules, paths]) => ({
        text: starFile(
          rules.filter(({ pattern }) => reading !== 'protego' || !/[%?$ é]/.test(pattern)),
        ),
        questions: ask([agent], paths.map(requestPath)),
      }));
    expect(disagreementsWith(reading, [...messy, ...patterns]).slice(0, 3)).toEqual([]);
  });
}
