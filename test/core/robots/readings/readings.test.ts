import { describe, expect, test } from 'vitest';
import { judge, lines } from '../../../support/judge.ts';

const star = (...rules) => lines('User-agent: *', ...rules);

describe.each(['google', 'standard'])('both readings: %s', (reading) => {
  test.each([
    ['the longest pattern wins', star('Allow: /a', 'Disallow: /a/b'), '/a/b', 'blocked 3'],
    [
      'wildcards count towards length',
      star('Allow: /page', 'Disallow: /*.htm'),
      '/page.htm',
      'blocked 3',
    ],
    ['Allow wins a tie', star('Disallow: /a', 'Allow: /a'), '/a', 'allowed 3'],
    ['then the earlier line', star('Disallow: /a*', 'Disallow: /*b'), '/ab', 'blocked 2'],
    [
      'length is measured once encoded',
      star('Disallow: /é', 'Allow: /*x123'),
      '/éx123',
      'blocked 2',
    ],
    ['an empty rule decides and allows', star('Disallow:'), '/a', 'allowed 2'],
    ['paths keep their case', star('Disallow: /A'), '/a', 'allowed'],
    ['$ ends a pattern', star('Disallow: /*.csv$'), '/a.csv.csv', 'blocked 2'],
    ['$ elsewhere is literal', star('Disallow: /a$b'), '/a$b', 'blocked 2'],
    ['an anchored part cannot overlap the prefix', star('Disallow: /ab*b$'), '/ab', 'allowed'],
    ['no leading slash matches nothing', star('Disallow: a'), '/a', 'allowed'],
    ['a bare ? is part of the URL', star('Disallow: /*?'), '/a?', 'blocked 2'],
    ['hex digits are upper-cased', star('Disallow: /%c3%a9'), '/%C3%a9', 'blocked 2'],
    ['%2F is not a slash', star('Disallow: /a/b'), '/a%2Fb', 'allowed'],
    [
      ':// stays apart from its escapes',
      star('Disallow: /*=http://'),
      '/?u=http%3A%2F%2F',
      'allowed',
    ],
    ['a non-breaking space is no space', star('Disallow:\u00A0/a'), '/a', 'allowed'],
    ['# starts a comment anywhere', star('Disallow: /a#b'), '/ac', 'blocked 2'],
    [
      'a BOM and any line end',
      '\uFEFFUser-agent: *\r\rDisallow: /b\r\nDisallow: /a',
      '/a',
      'blocked 4',
    ],
    ['rules above any agent are no one’s', lines('Disallow: /', 'User-agent: *'), '/', 'allowed'],
    [
      'only a rule ends the agents',
      star('Crawl-delay: 1', '', 'Sitemap: x', 'User-agent: b', 'Disallow: /'),
      '/',
      'blocked 6',
    ],
    [
      'a named group with no rules shuts out *',
      star('Disallow: /', 'User-agent: foobot/2.1'),
      '/',
      'allowed',
    ],
    [
      'groups of one name merge',
      lines('User-agent: FooBot', 'Allow: /', 'User-agent: FOOBOT*', 'Disallow: /a'),
      '/a',
      'blocked 4',
    ],
  ])('%s', (_, text, url, expected) => {
    expect(judge(text, url, reading)).toBe(expected);
  });

  test('the first named token decides alone', () => {
    const text = lines('User-agent: b', 'Disallow: /b', 'User-agent: c', 'Disallow: /');
    expect(judge(text, '/x', reading, { tokens: ['a', 'b', 'c'] })).toBe('allowed');
    expect(judge(text, '/x', reading, { tokens: ['a', 'c', 'b'] })).toBe('blocked 4');
  });

  test('a crawler may ignore *', () => {
    expect(judge(star('Disallow: /'), '/', reading, { ignoresStar: true })).toBe('allowed');
  });

  test('the cut at 512,000 bytes may fall inside a line or a character', () => {
    const cutAfter = (kept, rest) => {
      const head = 'User-agent: *\n#é';
      return `${head}${'x'.repeat(512_000 - Buffer.byteLength(head) - 1 - kept.length)}\n${kept}${rest}`;
    };
    expect(judge(cutAfter('Disallow: /a', 'bc\nAllow: /ax'), '/ax', reading)).toBe('blocked 3');
    const splitCharacter = cutAfter('Disallow: /a', 'é').replace('x', '');
    expect(judge(splitCharacter, '/aè', reading)).toBe('blocked 3');
    expect(judge(splitCharacter, '/ab', reading)).toBe('allowed');
  });

  test('a thousand stars against the longest URL', () => {
    const text = star(`Disallow: /${'*a'.repeat(1000)}b`);
    expect(judge(text, `/${'a'.repeat(16_383)}`, reading)).toBe('allowed');
    expect(judge(text, `/${'a'.repeat(16_382)}b`, reading)).toBe('blocked 2');
  });
});

test.each([
  ['a forgiven typo', star('Disalow: /a'), '/a', 'blocked 2', 'allowed'],
  ['a longer field name', star('Disallowed: /a'), '/a', 'blocked 2', 'allowed'],
  ['two words with no colon', star('Disallow /a'), '/a', 'blocked 2', 'allowed'],
  ['three words with no colon', star('Disallow /a /b'), '/a', 'allowed', 'allowed'],
  [
    'a name cut at a digit',
    lines('User-agent: FooBot2', 'Disallow: /'),
    '/',
    'blocked 2',
    'allowed',
  ],
  ['* and more', lines('User-agent: * too', 'Disallow: /'), '/', 'blocked 2', 'allowed'],
  ['a space', star('Disallow: /a b'), '/a b', 'allowed', 'blocked 2'],
  ['an unreserved escape in the rule', star('Disallow: /%61'), '/a', 'allowed', 'blocked 2'],
  ['an unreserved escape in the URL', star('Disallow: /~'), '/%7e', 'allowed', 'blocked 2'],
  ['%2A', star('Disallow: /a%2A'), '/a*', 'allowed', 'blocked 2'],
  ['%2A is no wildcard', star('Disallow: /a%2A'), '/ab', 'allowed', 'allowed'],
  ['%24', star('Disallow: /a%24'), '/a$b', 'allowed', 'blocked 2'],
  ['an index page', star('Disallow: /', 'Allow: /d/index.html'), '/d/', 'allowed 3', 'blocked 2'],
  ['/robots.txt', star('Disallow: /'), '/robots.txt', 'blocked 2', 'allowed'],
  ['a long line', star(`Disallow: /a${'*'.repeat(17_000)}b`), '/a', 'blocked 2', 'allowed'],
])('where the readings differ: %s', (_, text, url, byGoogle, byStandard) => {
  expect([judge(text, url, 'google'), judge(text, url, 'standard')]).toEqual([
    byGoogle,
    byStandard,
  ]);
});
