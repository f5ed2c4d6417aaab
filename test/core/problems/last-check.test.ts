import { expect, test } from 'vitest';
import { concerns } from '../../support/audit.ts';

test.each([
  '\n',
  '# Nothing yet\n',
  'User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /\n',
])('it is silent on %j', (text) => expect(concerns(text, '')).toEqual([]));

test.each([
  ['User-agent: *\nDisallow: /\n', 'whole site is blocked from Googlebot and Bingbot'],
  ['User-agent: *\nDisallow: /\nAllow: /$\n', 'Your site is blocked'],
  ['User-agent: *\nDisallow: admin/\n', 'See line 2'],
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
  expect(concerns(text, text, [check])).toEqual([
    '1 of your checks fails. `/a` must be allowed for DuckDuckBot, and it is not. See line 2.',
  ]);
});
