import { expect, test } from 'vitest';
import { jsonLines, run, write } from '../support/cli.ts';
import { combined } from '../support/logs.ts';

const ROBOTS = 'User-agent: *\nDisallow: /admin/\n';
const robots = write('robots.txt', ROBOTS);

function logWith(parameter, ...others) {
  const queries = ['', ...['red', 'green', 'blue'].map((value) => `?${parameter}=${value}`)];
  const paths = Array.from({ length: 30 }, (_, number) =>
    queries.map((query) => `/products/boot-${number}${query}`),
  );
  return write('access.log', [...paths.flat(), ...others].map((path) => combined(path)).join(''));
}

const report = (log) => run(['report', robots, '--logs', log, '--format', 'markdown']).stdout;

test('an exception for a stylesheet reopens nothing that the file blocks', () => {
  const log = logWith('sort', '/theme/site.css?sort=red');
  const suggested = jsonLines(run(['suggest', robots, log, '--format', 'jsonl']).stdout).flatMap(
    ({ rules }) => rules,
  );
  const reported = [...report(log).matchAll(/^((?:Allow|Disallow): .+)$/gm)].map(
    ([, rule]) => rule,
  );
  for (const rules of [suggested, reported]) {
    const file = write('new.txt', ROBOTS + rules.join('\n'));
    const paths = ['/admin/x.css?v=1', '/products/boot-1?sort=red', '/theme/site.css?sort=red'];
    expect(run(['check', file, ...paths]).stdout.match(/^(?:Allowed|Blocked)/gm)).toEqual([
      'Blocked',
      'Blocked',
      'Allowed',
    ]);
  }
});

test('suggest names the group that the lines go in', () => {
  const log = logWith('sort');
  const placeIn = (text) => run(['suggest', write('other.txt', text), log]).stdout;
  expect(placeIn(ROBOTS)).toContain('# Add these lines to the `User-agent: *` group.\n');
  expect(placeIn(`${ROBOTS}User-agent: Googlebot\nDisallow: /a`)).toContain(
    'to the `User-agent: Googlebot` group',
  );
  expect(placeIn('')).toContain('to a new `User-agent: *` group');
});

test('a rule that would cost link previews is left out, with the reason', () => {
  const log = logWith('utm_source');
  const { stdout, stderr } = run(['suggest', robots, log]);
  expect(stdout).not.toMatch(/^Disallow/m);
  for (const text of [stderr, report(log)]) expect(text).toMatch(/Left out: .*utm_source.*ampaign/);
});

test('the open questions are comments, and with jsonl go to standard error', () => {
  const log = logWith('shade');
  const question = 'Are these separate pages? `/products/{name}?shade=` has 90 requests';
  expect(run(['suggest', robots, log]).stdout.match(/^# Are .*/gm)).toEqual([
    expect.stringContaining(question),
  ]);
  expect(run(['suggest', robots, log, '--format', 'jsonl'])).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining(question),
  });
});
