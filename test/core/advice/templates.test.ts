import { expect, test } from 'vitest';
import { cautionsOnNewFile } from '../../../src/core/advice/new-problems.ts';
import { basics, fillIn } from '../../../src/core/advice/templates/templates.ts';
import { plainText } from '../../../src/core/base/text/message.ts';
import { createMatcher, findCrawler, lint, parse } from '../../../src/index.ts';
import { blockedAmongOrdinary } from '../../support/ordinary-urls.ts';

const named = (name) => basics.find((template) => template.name === name);

test.each(basics)('$name has no error, and no warning but for closing the site', (template) => {
  const findings = lint(parse(fillIn(template))).filter(({ severity }) => severity !== 'info');
  const closes = /^(Block all|Allow only)/.test(template.name);
  expect(findings.filter(({ code }) => !closes || code !== 'site-closed')).toEqual([]);
});

test.each([
  ['Block a folder', 'https://example.com/my files', 'Bingbot', '/my files/a', '/my files2'],
  ['Block a page', 'page.html', 'Bingbot', '/page.html', '/page.html5'],
  ['Block a file type', '*.PDF', 'Bingbot', '/a.PDF?x', '/a.PDFs'],
])('%s with %s', (name, value, agent, blocked, allowed) => {
  const match = createMatcher(parse(fillIn(named(name), value)), findCrawler(agent));
  expect([match(blocked).allowed, match(allowed).allowed]).toEqual([false, true]);
});

test.each(basics.filter(({ name }) => !/^(Block all|Allow only)/.test(name)))(
  '$name blocks no ordinary page, CSS, JavaScript or image',
  (template) => expect(blockedAmongOrdinary(fillIn(template))).toEqual([]),
);

test.each([
  ['Block all (staging)', undefined, 'site-closed'],
  ['Allow only one crawler', 'Googlebot', 'site-closed'],
  ['Block one crawler', 'Googlebot', 'site-closed'],
  ['Block a folder', 'assets', 'assets-blocked'],
  ['Block a file type', 'js', 'assets-blocked'],
])('%s with %s names %s first', (name, value, code) => {
  const text = fillIn(named(name), value);
  const { message } = lint(parse(text)).find((finding) => finding.code === code);
  expect(cautionsOnNewFile(text).map(plainText)).toContain(message);
});

test('a folder is never the whole site', () => {
  expect(() => fillIn(named('Block a folder'), 'example.com')).toThrow('whole site');
});

test('a group says who else follows it', () => {
  expect(fillIn(named('Block one crawler'), 'googlebot')).toMatch(/also applies to .*Applebot/);
});
