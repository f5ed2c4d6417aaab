import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, jsonLines, run, scratch, write } from '../support/cli.ts';

test('prints file:line:column and exits 1 on an error', () => {
  const { status, stdout } = run(['lint', write('a.txt', 'User-agent: *\nDisallow: a\n')]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^a\.txt:2:11: error: .* \[no-leading-slash\]\n$/);
});

test('a warning exits 0, and --fix mends the file', () => {
  const file = write('b.txt', 'User-agent: *\r\nDisalow: /aa\r\n');
  expect(run(['lint', file])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('warning'),
  });
  expect(run(['lint', file, '--fix'])).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(scratch, file), 'utf8')).toBe('User-agent: *\r\nDisallow: /aa\r\n');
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

const TYPO = 'User-agent: *\nDisalow: /aa\n';
const read = (name) => readFileSync(join(scratch, name), 'utf8');

test('--fix keeps the mode and both kinds of link, and says who is affected', () => {
  const [real, shared] = [write('real.txt', TYPO), write('shared.txt', TYPO)];
  chmodSync(join(scratch, real), 0o640);
  symlinkSync(real, join(scratch, 'soft.txt'));
  linkSync(join(scratch, shared), join(scratch, 'hard.txt'));
  for (const name of ['soft.txt', 'hard.txt'])
    expect(run(['lint', name, '--fix']).stderr).toMatch(
      /\. Bingbot(, [\w -]+){2} and other crawlers will now read/,
    );
  expect([read(real), read(shared)]).toEqual(Array(2).fill('User-agent: *\nDisallow: /aa\n'));
  expect(lstatSync(join(scratch, 'soft.txt')).isSymbolicLink()).toBe(true);
  expect(statSync(join(scratch, real)).mode & 0o777).toBe(0o640);
});

const LONG = TYPO + Array.from({ length: 900 }, (_, n) => `Disallow: /p${n}/\n`).join('');

function onAFullDisk(command) {
  const script = `ulimit -f 4; "$0" "$1" ${command}`;
  return spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd: scratch, encoding: 'utf8' });
}

test
  .skipIf(process.platform === 'win32')
  .each([
    'lint long.txt --fix',
    'tidy long.txt > out.txt',
    'lint - --fix < long.txt > out.txt',
    'check long.txt $(seq 1000) > out.txt',
  ])('%s exits 2 with one line on a full disk, and loses nothing', (command) => {
  write('long.txt', LONG);
  const { status, stderr } = onAFullDisk(command);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^robots-workbench: Cannot write .*\n$/),
  ]);
  expect(read('long.txt')).toBe(LONG);
  expect(readdirSync(scratch).filter((name) => name.startsWith('long.txt.'))).toEqual([]);
});
