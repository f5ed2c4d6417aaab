import { expect, test } from 'vitest';
import { describeCleanParam } from '../../../../src/core/effects/verdict/cautions.ts';
import { createMatcher, findCrawler, parse } from '../../../../src/index.ts';
import { brief, lines, said } from '../../../support/judge.ts';

const ask = (text, agent, url) => brief(createMatcher(parse(text), findCrawler(agent))(url));

test.each(['Slurp', 'MojeekBot'])('%s follows only its first group', (agent) => {
  const twice = (name) =>
    lines(`User-agent: ${name}`, 'Disallow: /a', `User-agent: ${name}`, 'Disallow: /b');
  for (const name of ['*', agent, `The ${agent} robot`]) {
    expect([ask(twice(name), agent, '/a'), ask(twice(name), agent, '/b')]).toEqual([
      'blocked 2',
      'allowed',
    ]);
  }
});

test('every Yandex robot falls back to Yandex, and only the main one follows YandexBot', () => {
  const text = lines('User-agent: YandexBot', 'Disallow: /a', 'User-agent: Yandex', 'Disallow: /');
  expect(ask(text, 'YandexBot', '/a')).toBe('blocked 2');
  expect(ask(text, 'Mozilla/5.0 (compatible; YandexImages/3.0)', '/a')).toBe('blocked 4');
});

test('Yandex treats the site as open when the file is too large', () => {
  const text = lines('User-agent: *', 'Disallow: /', '#'.repeat(512_000));
  expect([ask(text, 'YandexBot', '/'), ask(text, 'Bingbot', '/')]).toEqual([
    'allowed',
    'blocked 2',
  ]);
});

test.each([
  ['YandexBot', '/books/get?ref=a&id=1', expect.stringContaining('`/books/get?id=1`')],
  ['YandexBot', '/books/get?sid=1&ref=a', expect.stringContaining('`/books/get`')],
  ['YandexBot', '/other?ref=a', null],
  ['Googlebot', '/books/get?ref=a', null],
])('Clean-param for %s on %s', (agent, path, expected) => {
  const file = parse('Clean-param: ref&sid /books/');
  expect(
    said(describeCleanParam(file, findCrawler(agent), { allowed: true, line: null, path })),
  ).toEqual(expected);
});
