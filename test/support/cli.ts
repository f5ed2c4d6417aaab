import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const BIN = resolve('lib/cli/bin.js');

export const scratch = mkdtempSync(join(tmpdir(), 'robots-workbench-'));
afterAll(() => rmSync(scratch, { recursive: true }));

export function write(name, content) {
  writeFileSync(join(scratch, name), content);
  return name;
}

/** Runs the built command in the scratch folder. */
export function run(args, input = '') {
  const options = { cwd: scratch, input, encoding: 'utf8', maxBuffer: 1 << 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], options);
  return { status, stdout, stderr };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
