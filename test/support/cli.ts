import { execFile, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const BIN = resolve('lib/cli/bin.js');

/** Empty at the start of each test file: setup.ts makes and removes it. */
export const scratch = join(tmpdir(), `robots-workbench-${randomUUID()}`);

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

/** As `run`, for a test whose own server has to answer meanwhile. No proxy counts but one in `env`. */
export function runAsync(args, env = {}) {
  const own = Object.entries(process.env).filter(([name]) => !/_proxy$/i.test(name));
  const options = { cwd: scratch, env: { ...Object.fromEntries(own), ...env }, maxBuffer: 1 << 28 };
  return new Promise((done) =>
    execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
