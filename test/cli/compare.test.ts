import { expect, test } from 'vitest';
import { jsonLines, run, write } from '../support/cli.ts';

const old = write('old.txt', 'User-agent: *\nDisallow: /a\n');

test('exits 0 on files that mean the same', () => {
  expect(run(['compare', old, '-'], 'user-agent: *\ndisallow: /a*')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^No crawler is affected/),
  });
});

test('shows an example with both lines, and exits 1', () => {
  const { status, stdout } = run(['compare', old, '-'], 'User-agent: *\nDisallow: /a\nAllow: /ab');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /`\/ab`\n.*Newly allowed\n.*all crawlers that follow the \* group\n.*Before: `Disallow: \/a`\n.*`Allow: \/ab` \(line 3\)/,
  );
});

test('jsonl has a record for each change', () => {
  expect(
    jsonLines(run(['compare', old, '-', '--agent', 'gptbot', '--format', 'jsonl']).stdout),
  ).toEqual([
    {
      result: 'different',
      agent: 'GPTBot',
      url: '/a',
      before: { allowed: false, line: 2, path: '/a' },
      after: { allowed: true, line: null, path: '/a' },
    },
  ]);
});

test('tidy prints the file, and refuses to lose bytes', () => {
  expect(run(['tidy', '-'], 'user-agent:*\ndisallow:/a\ndisallow:/a').stdout).toBe(
    'User-agent: *\nDisallow: /a\n',
  );
  expect(run(['tidy', '-'], Buffer.from('# café', 'latin1'))).toMatchObject({
    status: 2,
    stdout: '',
  });
});
