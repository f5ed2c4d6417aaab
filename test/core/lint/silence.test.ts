import { expect, test } from 'vitest';
import { concernsAbout } from '../../../src/core/lint/last-check.ts';
import { plainText } from '../../../src/core/text/message.ts';
import { lint, parse } from '../../../src/index.ts';
import { lines } from '../../support/judge.ts';

const found = (...text) => lint(parse(lines(...text))).map(({ line, code }) => `${line} ${code}`);

test.each([
  [['Disallow: / # lint-ignore: site-closed'], []],
  [['Disallow: / # staging #LINT-IGNORE Site-Closed until May'], []],
  [['# lint-ignore: site-closed', '# Staging', 'Disallow: /'], []],
  [['Disalow: / # lint-ignore: misspelt-field, site-closed'], []],
  [['Disalow: / # lint-ignore: misspelt-field'], ['2 site-closed']],
  [['Disalow: /a # lint-ignore: misspelt-field', 'Disalow: /b'], ['3 misspelt-field']],
  [['Disallow: /ab # lint-ignore: site-closed'], ['2 unused-ignore']],
  [['Disallow: / # lint-ignore'], ['2 site-closed', '2 unused-ignore']],
  [
    ['# lint-ignore: misspelt-field', 'Disallow: /ab', 'Disalow: /cd'],
    ['2 unused-ignore', '4 misspelt-field'],
  ],
])('%j leaves %j', (text, left) => {
  const aboutOthers = (finding) => !finding.includes('one-letter');
  expect(found('User-agent: *', ...text).filter(aboutOthers)).toEqual(left);
});

test('the last check honours the comment', () => {
  const concerns = (comment) =>
    concernsAbout(parse(`User-agent: *\nDisallow: /${comment}`), parse(''), []);
  expect(
    [concerns(''), concerns(' # lint-ignore: site-closed')].map(({ length }) => length),
  ).toEqual([1, 0]);
});

test('a comment on one engine’s line does not speak for another’s', () => {
  const text = lines(
    'User-agent: Googlebot',
    'Disallow: / # lint-ignore: site-closed',
    'User-agent: Bingbot',
    'Disallow: /',
  );
  expect(plainText(concernsAbout(parse(text), parse(''), []))).toBe(
    'Bingbot is blocked from the whole site: see line 4.',
  );
});
