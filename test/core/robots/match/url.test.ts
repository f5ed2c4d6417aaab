import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainPathStart } from '../../../../src/core/robots/match/request-path.ts';
import { parseAddress } from '../../../../src/core/robots/match/url.ts';
import { createMatcher, InvalidUrlError, parse } from '../../../../src/index.ts';
import { joined } from '../../../support/generators.ts';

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

test('the fast path equals the slow one wherever it applies', () => {
  const host = joined(['a', 'com', '.', '.', '-', '1', '0x', 'xn--', 'A', ':80', '@'], 4);
  const origin = fc.oneof(
    fc.constantFrom('', 'https://a.com'),
    host.map((name) => `http://${name}`),
  );
  const piece = fc.oneof(
    {
      weight: 4,
      arbitrary: fc.constantFrom('a', '/', '.', '..', '?', '%2E', '%2e', '%41', '%c3', '%'),
    },
    { weight: 1, arbitrary: fc.string({ unit: 'binary-ascii', maxLength: 1 }) },
  );
  let taken = 0;
  fc.assert(
    fc.property(origin, fc.array(piece, { maxLength: 5 }), (start, pieces) => {
      const url = `${start}/${pieces.join('')}`;
      if (plainPathStart(url) < 0) return;
      taken++;
      expect(url.slice(plainPathStart(url))).toBe(parseAddress(url).path);
    }),
    { numRuns: 20_000 },
  );
  expect(taken).toBeGreaterThan(2000);
});
