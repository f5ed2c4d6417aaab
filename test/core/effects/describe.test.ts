import fc from 'fast-check';
import { expect, test } from 'vitest';
import { foldEntries } from '../../../src/core/effects/access/entries.ts';
import { createMatcher, describe, findCrawler, parse } from '../../../src/index.ts';
import { MESSY_URLS, messyFile, path, rule, starFile } from '../../support/generators.ts';

const star = (...rules) => parse(['User-agent: *', ...rules].join('\n'));
const brief = (file, agent = 'Googlebot') =>
  describe(file, findCrawler(agent)).map(({ kind, subject, allowed, lines }) =>
    `${allowed ? '+' : '-'}${kind} ${subject} ${lines}`.trim(),
  );

test.each([
  ['/admin/', 'folder /admin/'],
  ['/admin/*', 'folder /admin/'],
  ['/admin', 'prefix /admin'],
  ['/admin*$', 'prefix /admin'],
  ['/about$', 'page /about'],
  ['/*?sort=', 'parameter sort'],
  ['*&filter[a]=*', 'parameter filter[a]'],
  ['/*.pdf$', 'type pdf'],
  ['/shop/*/print', 'pattern /shop/*/print'],
  ['/*?utm_', 'pattern /*?utm_'],
])('Disallow: %s is the %s', (pattern, term) => {
  expect(brief(star(`Disallow: ${pattern}`))).toEqual(['+site /', `-${term} 2`]);
});

test('both spellings of a parameter are one, and a covered rule joins its folder', () => {
  expect(
    brief(star('Disallow: /*?sort=', 'Disallow: /a/b', 'Disallow: /*&sort=', 'Disallow: /a/')),
  ).toEqual(['+site /', '-parameter sort 2,4', '-folder /a/ 3,5']);
});

test('a rule that overrides an exception is not folded, and one that never wins is left out', () => {
  expect(
    brief(
      star('Disallow: /a/', 'Allow: /*.css', 'Disallow: /a/private/', 'Disallow: /x', 'Allow: /x'),
    ),
  ).toEqual(['+site /', '-folder /a/ 2', '+type css 3', '-folder /a/private/ 4', '+prefix /x 6']);
});

test('a closed site, and a star for a reader that knows no wildcards', () => {
  expect(brief(star('Disallow: /', 'Allow: /$'))).toEqual(['-site / 2', '+page / 3']);
  expect(brief(star('Disallow: /*.pdf'), 'Wget')).toEqual(['+site /', '-prefix /*.pdf 2']);
});

function expectExact(text, crawler, urls) {
  const file = parse(text);
  const [statements, match] = [describe(file, crawler), createMatcher(file, crawler)];
  for (const { allowed, lines, example } of statements) {
    expect(match(example).allowed).toBe(allowed);
    expect(lines.length > 0 ? lines : [null]).toContain(match(example).line);
  }
  const lines = statements.flatMap((statement) => statement.lines);
  for (const { line } of urls.map(match)) if (line !== null) expect(lines).toContain(line);
}

test('every example holds, and every deciding line is in a statement', () => {
  const readings = fc.constantFrom(
    'google',
    'standard',
    'bing',
    'yandex',
    'protego',
    'python',
    'wget',
  );
  fc.assert(
    fc.property(
      fc.array(rule, { maxLength: 8 }),
      fc.array(path, { minLength: 20 }),
      readings,
      (rules, urls, reading) => expectExact(starFile(rules), { tokens: ['Bot'], reading }, urls),
    ),
  );
  fc.assert(
    fc.property(messyFile, fc.constantFrom('Googlebot', 'Bingbot', 'YandexBot'), (text, agent) =>
      expectExact(text, findCrawler(agent), MESSY_URLS),
    ),
  );
});

test('folding loses no entry, and skips a folder that holds them all', () => {
  const entries = ['/en/a/1', '/en/a/2', '/en/b/1', '/en/c'].map((subject) => ({ subject }));
  expect(foldEntries(entries)).toEqual([
    { folder: '/en/a/', entries: entries.slice(0, 2) },
    entries[2],
    entries[3],
  ]);
});
