import { expect, test } from 'vitest';
import { concernsAbout } from '../../../src/core/lint/last-check.ts';
import { parse } from '../../../src/index.ts';
import { said } from '../../support/judge.ts';

const concerns = (text, baseline = text, checks = []) =>
  concernsAbout(parse(text), parse(baseline), checks).map(said);

test.each([
  '\n',
  '# Nothing yet\n',
  'User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /\n',
])('it is silent on %j', (text) => expect(concerns(text, '')).toEqual([]));

test.each([
  [
    'User-agent: *\nDisallow: /\n',
    'Googlebot and Bingbot are blocked from the whole site: see line 2.',
  ],
  ['User-agent: *\nDisallow: /\nAllow: /$\n', 'most of the site'],
  ['User-agent: *\nDisallow: admin/\n', 'Error on line 2'],
  ['<!doctype html><title>503</title>', 'web page'],
  ['503 Service Unavailable\nnginx\n', 'error page'],
  ['# caf\uFFFD\nUser-agent: *\nDisallow: /a/\n', 'line 1 were lost'],
])('whatever the baseline, it speaks up on %j', (text, words) => {
  expect(concerns(text)).toEqual([expect.stringContaining(words)]);
});

test('a smaller engine counts only where the draft shuts it out, and a failing check always', () => {
  const text = 'User-agent: DuckDuckBot\nDisallow: /\n';
  expect(concerns(text)).toEqual([]);
  expect(concerns(text, '')).toEqual([expect.stringContaining('DuckDuckBot')]);
  const check = { url: '/a', agents: ['DuckDuckBot'], expect: 'allowed' };
  expect(concerns(text, text, [check])).toEqual(['1 check fails: `/a`. See line 2.']);
});
