import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../../src/index.ts';
import { checkAdvice, EDITS, fixRequests } from '../../support/advice.ts';

const group = fc.tuple(
  fc.uniqueArray(
    fc.constantFrom('*', '*', 'Googlebot', 'Bingbot', 'Googlebot-Image', 'GPTBot', 'Twitterbot'),
    { maxLength: 2 },
  ),
  fc.array(
    fc.tuple(
      fc.constantFrom(
        'Disallow: ',
        'Disallow: ',
        'Disallow: ',
        'Disalow: ',
        'Disallow ',
        'Allow: ',
      ),
      fc.constantFrom(
        ...['', '/', '/admin/', '/admin/', '/shop/', 'shop/', '/sale', '/tmp/', '/*?', '/#!/me'],
        ...['/*.js$', '.css$', '/assets/', 'assets/', '/images/', '/*.jpg', '/*utm_', '/*variant='],
        ...['https://a.example/guides/', '/guides/, /old/', '"/sale/"', '/(shop|cart)/'],
      ),
    ),
    { maxLength: 5 },
  ),
);

const riskyFile = fc
  .array(group, { minLength: 1, maxLength: 4 })
  .map((groups) =>
    groups
      .map(([names, rules]) =>
        [
          ...names.map((name) => `User-agent: ${name}`),
          ...rules.map((rule) => rule.join('')),
          '',
        ].join('\n'),
      )
      .join('\n'),
  );

test.each([
  ['a fix', (text) => fixRequests(parse(text))],
  ['an edit', () => EDITS],
])('%s names every risk and problem that it causes', (_, requestsFor) => {
  const named = [];
  fc.assert(
    fc.property(riskyFile, fc.nat(), (text, pick) => {
      const requests = requestsFor(text);
      fc.pre(requests.length > 0);
      named.push(checkAdvice(text, requests[pick % requests.length]));
    }),
  );
  expect(named.filter((risks) => risks > 0).length).toBeGreaterThan(10);
  expect(named.filter((risks) => risks === 0).length).toBeGreaterThan(10);
});

test('no rule is ticked where adding any would split a group and open a private path', () => {
  const text =
    'User-agent: Twitterbot\nDisallow /*?\n\nUser-agent: *\nDisallow: /*?\nDisallow: /(shop|cart)/\n';
  const request = fixRequests(parse(text)).find(
    ({ finding }) => finding.code === 'drops-general-rules',
  );
  expect(checkAdvice(text, request)).toBeNull();
});

test('a wildcard Allow names the private folder that it reaches into', () => {
  const text = 'User-agent: Googlebot\nDisallow: /\n\nUser-agent: *\nDisallow: /admin/\n';
  const request = EDITS.find(({ kind }) => kind === 'allow');
  expect(checkAdvice(text, request)).toBe(1);
});
