import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { percentile, round } from './tools.ts';

const RUNS = 31;
const CALLS = {
  'node -e 0': ['-e', '0'],
  'check of one URL': [resolve('lib/cli/bin.js'), 'check', '-', '/shop'],
};

function milliseconds(args) {
  const start = performance.now();
  const { status } = spawnSync(process.execPath, args, { input: 'User-agent: *\nDisallow: /cart' });
  if (status !== 0) throw new Error(`node ${args.join(' ')} exited with ${status}.`);
  return performance.now() - start;
}

export function start() {
  const runs = Array.from({ length: RUNS }, () => Object.values(CALLS).map(milliseconds));
  const medians = Object.keys(CALLS).map((_, call) =>
    percentile(
      runs.map((times) => times[call]),
      0.5,
    ),
  );
  return Object.keys(CALLS).map((name, call) => ({
    call: name,
    'median ms': round(medians[call]),
    ...(call > 0 && { 'ms more': round(medians[call] - medians[0]), target: 60 }),
  }));
}
