import { expect, test } from 'vitest';
import { jsonLines, run, write } from '../support/cli.ts';

const ROBOTS = 'User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /\n';
const file = write('robots.txt', ROBOTS);

test('prints the deciding line and exits 1 on a block', () => {
  expect(run(['check', file, '/', '/cart'])).toEqual({
    status: 1,
    stdout:
      'Allowed  /  for Googlebot  (no rule)\nBlocked  /cart  for Googlebot  (line 2: Disallow: /cart)\n',
    stderr: '',
  });
});

test('reads standard input and exits 0 when all is allowed', () => {
  expect(run(['check', '-', '/a'], ROBOTS).status).toBe(0);
});

test('jsonl has one record for each distinct URL and agent', () => {
  const { stdout } = run([
    'check',
    file,
    'a.com/é',
    'a.com/é',
    '--agent',
    'gptbot',
    '--agent',
    'Foo',
    '--format',
    'jsonl',
  ]);
  expect(jsonLines(stdout)).toEqual([
    { url: 'a.com/é', path: '/%C3%A9', agent: 'gptbot', allowed: false, line: 5 },
    { url: 'a.com/é', path: '/%C3%A9', agent: 'Foo', allowed: true, line: null },
  ]);
});

test('text stays text in a spreadsheet and a terminal', () => {
  expect(run(['check', file, '=1+1', '--format', 'csv']).stdout).toBe(
    'url,path,agent,allowed,line\r\n"\'=1+1",/=1+1,Googlebot,true,\r\n',
  );
  for (const format of ['text', 'csv']) {
    expect(run(['check', file, '/\x1b[2Ja', '--format', format]).stdout).toContain('/\\u001b[2Ja');
  }
});

test('warns of rules that are not UTF-8', () => {
  const latin1 = write('latin1.txt', Buffer.from('User-agent: *\nDisallow: /café\n', 'latin1'));
  expect(run(['check', latin1, '/']).stderr).toMatch(/not UTF-8 on line 2/);
});

test.each([
  [['check', write('wide.txt', Buffer.from(`\uFEFF${ROBOTS}`, 'utf16le')), '/'], /UTF-16/],
  [['check', write('bare.txt', Buffer.from(ROBOTS, 'utf16le')), '/'], /UTF-16 without/],
  [['check', write('big.txt', '#'.repeat(5 * 1024 * 1024 + 1)), '/'], /5 MiB/],
  [['check', 'missing.txt', '/'], /Cannot read missing.txt: no such file/],
  [['check', file, 'mailto:x'], /not a web address/],
  [['check', file], /at least one URL/],
  [['check', file, '/', '--format', 'xml'], /'xml' is invalid.+text, jsonl, csv/],
  [['check', file, '/', '--nope'], /--nope/],
  [['nope'], /Unknown command/],
  [['--port', 'x'], /--port takes a number/],
])('%j exits 2 with one line', (args, cause) => {
  const { status, stdout, stderr } = run(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(cause);
  expect(stderr.trim().split('\n')).toHaveLength(1);
});

test('--help and --version', () => {
  expect(run(['--help']).stdout).toContain('check [options] <FILE> [URL...]');
  expect(run(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
