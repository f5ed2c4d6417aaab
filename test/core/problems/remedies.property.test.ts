import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise } from '../../../src/core/advice/advise.ts';
import { readSources } from '../../../src/core/evidence/lists/read.ts';
import { audit } from '../../../src/core/problems/audit.ts';
import { parse } from '../../../src/core/robots/syntax/parse.ts';
import { createMatcher, findCrawler } from '../../../src/index.ts';
import { evidenceFor } from '../../support/audit.ts';
import { html, look } from '../../support/site.ts';

const HOST = 'https://www.shop.example';
const CLICKS = `Page,Clicks\n${['/?s=boots,35', '/shop/boots,900', '/shop/boots?colour=red,8', '/guides/fit,40', '/tag/a/,3'].map((row) => HOST + row).join('\n')}`;
const LOADED = [
  '/wp-content/themes/a/style.css?ver=6.7',
  '/wp-content/themes/a/app.js',
  '/img/boot.jpg',
];
const { check: siteCheck } = await look({
  '/robots.txt': 'User-agent: *\nDisallow:\n',
  '/': html(
    `<link rel="stylesheet" href="${LOADED[0]}"><script src="${LOADED[1]}"></script>`,
    `<img src="${LOADED[2]}">`,
  ),
});
const list = await readSources([{ name: 'clicks.csv', bytes: async () => Buffer.from(CLICKS) }], {
  siteChecks: () => [siteCheck],
});
const problemsOf = (text) => audit(evidenceFor(text, { list, siteCheck })).problems;
const fileWith = (patterns) =>
  `User-agent: *\n${patterns.map((each) => `Disallow: ${each}\n`).join('')}`;
const allows = (text, path) => createMatcher(parse(text), findCrawler('Googlebot'))(path).allowed;

/** With every row ticked. */
function fixed(text, { fix: { request } }) {
  const { rows = [] } = advise(parse(text), request, {});
  return advise(parse(text), { ...request, ticked: rows.map(({ id }) => id) }, {}).after;
}

test('taking a problem’s fix removes that problem', () => {
  const patterns = [
    '/wp-content/',
    '/wp-content/themes/',
    '/*?',
    '/*?s=',
    '/*.css$',
    '/*.js',
    '/shop',
    '/shop/',
    '/img/',
    '/*ver=',
    '/tag/',
    '/guides/fit$',
    '/*/boots',
  ];
  let taken = 0;
  fc.assert(
    fc.property(fc.shuffledSubarray(patterns, { minLength: 1, maxLength: 5 }), (some) => {
      const text = fileWith(some);
      for (const problem of problemsOf(text).filter(({ fix }) => fix?.request.kind === 'rules')) {
        const after = fixed(text, problem);
        expect(
          problemsOf(after).map(({ title }) => title),
          after,
        ).not.toContainEqual(problem.title);
        taken++;
      }
    }),
    { numRuns: 40 },
  );
  expect(taken).toBeGreaterThan(40);
});

test('the fix for a theme outlasts its next update', () => {
  const text = fileWith(['/wp-content/themes/']);
  const after = fixed(text, problemsOf(text)[0]);
  const paths = ['b/main.css?ver=6.8', 'a/style.css', 'a/menu.js', 'a/functions.php'];
  expect(paths.map((path) => allows(after, `/wp-content/themes/${path}`))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});

test('one search URL with clicks opens no other, and each rule has its own row', () => {
  const text = fileWith(['/*?s=', '/tag/', '/guides/']);
  const [problem] = problemsOf(text);
  expect(advise(parse(text), problem.fix.request, {}).rows).toHaveLength(3);
  const after = fixed(text, problem);
  expect([allows(after, '/?s=boots'), allows(after, '/?s=socks')]).toEqual([true, false]);
});
