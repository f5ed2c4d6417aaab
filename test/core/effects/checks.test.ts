import { expect, test } from 'vitest';
import { mergeChecks, runChecks } from '../../../src/core/effects/checks.ts';
import { parse } from '../../../src/index.ts';

const check = (expected, ...agents) => ({ url: '/a', agents, expect: expected });

test('a check fails for each crawler with the other verdict', () => {
  const file = parse('User-agent: Bingbot\nDisallow: /');
  expect(
    runChecks(file, [
      check('allowed', 'Googlebot', 'Bingbot'),
      check('blocked', 'GPTBot'),
      check('blocked', 'Bingbot'),
    ]),
  ).toEqual([[{ agent: 'Bingbot', line: 2 }], [{ agent: 'GPTBot', line: null }], []]);
});

test('a new check joins its like, and replaces its opposite', () => {
  const old = [check('allowed', 'A', 'B'), check('blocked', 'C')];
  expect(mergeChecks(old, [check('blocked', 'b')])).toEqual([
    check('allowed', 'A'),
    check('blocked', 'C', 'b'),
  ]);
  expect(old[0].agents).toEqual(['A', 'B']);
});

test('a check replaces its opposite, however the URL is written', () => {
  const check = (url, expected) => ({ url, agents: ['Googlebot'], expect: expected });
  const added = check('https://a.test/caf%c3%a9', 'blocked');
  expect(mergeChecks([check('/café', 'allowed')], [added])).toEqual([added]);
});
