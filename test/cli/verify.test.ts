import { expect, test } from 'vitest';
import { run, write } from '../support/cli.ts';
import { fixture } from '../support/fixtures.ts';

const saved = write('case.json', fixture('case-v1.json'));
const head = { format: 'robots-workbench-case', version: 1, text: '' };

test('passes on the case’s own text', () => {
  expect(run(['verify', saved])).toMatchObject({
    status: 0,
    stdout: '1 check: 1 passed, 0 failed.\n',
  });
});

test('--robots fails on another file, and names the line', () => {
  const { status, stdout } = run(
    ['verify', saved, '--robots', '-'],
    'User-agent: Bingbot\nAllow: /\nUser-agent: *\nDisallow: /',
  );
  expect([status, stdout.split('\n')[0]]).toEqual([
    1,
    'Fails  /café/menu  must be blocked for Bingbot  (line 2: Allow: /)',
  ]);
});

test.each([
  ['has no checks', JSON.stringify(head)],
  ['not a case file', 'User-agent: *'],
  ['damaged or incomplete', fixture('case-v1.json').slice(0, 200)],
  ['not UTF-8', Buffer.from(fixture('case-v1.json'), 'latin1')],
  ['limit of 16 MiB', ' '.repeat(17 << 20)],
])('exits 2 with one line: %s', (words, content) => {
  const { status, stderr } = run(['verify', write('bad.json', content)]);
  expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(words)]]);
});
