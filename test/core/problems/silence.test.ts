import { expect, test } from 'vitest';
import { lint, parse } from '../../../src/index.ts';
import { concerns as concernsOf } from '../../support/audit.ts';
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
  const concerns = (comment) => concernsOf(`User-agent: *\nDisallow: /${comment}`, '');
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
  expect(concernsOf(text, '')).toEqual([
    expect.stringMatching(/whole site is blocked from Bingbot.*line 4/),
  ]);
});
