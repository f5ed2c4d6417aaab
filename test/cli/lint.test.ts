import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, run, scratch, write } from '../support/cli.ts';

test('prints file:line:column and exits 1 on an error', () => {
  const { status, stdout } = run(['lint', write('a.txt', 'User-agent: *\nDisallow: a\n')]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^a\.txt:2:11: error: .* \[no-leading-slash\]\n$/);
});

test('a warning exits 0, and --fix mends the file', () => {
  const file = write('b.txt', 'User-agent: *\r\nDisalow: /a\r\n');
  expect(run(['lint', file])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('warning'),
  });
  expect(run(['lint', file, '--fix'])).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(scratch, file), 'utf8')).toBe('User-agent: *\r\nDisallow: /a\r\n');
});

test('--fix on standard input prints only the text', () => {
  const { stdout, stderr } = run(['lint', '-', '--fix'], 'User-agent *\nDisallow: a\n');
  expect(stdout).toBe('User-agent: *\nDisallow: a\n');
  expect(stderr).toContain('no-leading-slash');
});

test('UTF-16 is one finding, and is never rewritten', () => {
  const file = write('c.txt', Buffer.from('\uFEFFUser-agent: *\nDisalow: /\n', 'utf16le'));
  expect(jsonLines(run(['lint', file, '--format', 'jsonl']).stdout)).toMatchObject([
    {
      file,
      line: 1,
      column: 1,
      code: 'not-robots-txt',
      message: expect.stringContaining('UTF-16'),
    },
  ]);
  expect(run(['lint', file, '--fix']).status).toBe(2);
});
