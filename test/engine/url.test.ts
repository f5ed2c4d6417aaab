import { expect, test } from 'vitest';
import { createMatcher, InvalidUrlError, parse } from '../../src/index.ts';

const match = createMatcher(parse(''), { tokens: ['a'], reading: 'google' });

test.each([
  ['https://example.com/a', '/a'],
  ['HTTP://user:pw@Example.com:8080', '/'],
  ['  example.com/a \n', '/a'],
  ['www.example.com', '/'],
  ['example.pl/a', '/a'],
  ['example.md/a', '/a'],
  ['README.md', '/README.md'],
  ['example.com?x=1', '/?x=1'],
  ['localhost:3000/a', '/a'],
  ['a/b', '/a/b'],
  ['page.html', '/page.html'],
  ['index.php/a?b', '/index.php/a?b'],
  ['.well-known/a', '/.well-known/a'],
  ['wiki/Special:Search', '/wiki/Special:Search'],
  ['/a#b?c', '/a'],
  ['/a?', '/a?'],
  ['/a?#b', '/a?'],
  ['/a//b', '/a//b'],
  ['//a', '//a'],
  ['/a/../b/./c', '/b/c'],
  ['/café x?q=é y', '/caf%C3%A9%20x?q=%C3%A9%20y'],
  ['/%c3%a9%zz', '/%C3%A9%zz'],
  ['/a|b^c%7c', '/a|b^c%7C'],
])('%j is requested as %s', (typed, path) => {
  expect(match(typed).path).toBe(path);
});

test.each([
  '',
  ' ',
  'mailto:x',
  'tel:123',
  'javascript:alert(1)',
  'ftp://a.com/',
  'http://',
  'https://a b/',
  `/${'a'.repeat(16_384)}`,
])('no verdict for no web address (%#)', (typed) => {
  expect(() => match(typed)).toThrow(InvalidUrlError);
});
