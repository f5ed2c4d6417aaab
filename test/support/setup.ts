import { mkdirSync, rmSync } from 'node:fs';
import fc from 'fast-check';
import { afterAll, vi } from 'vitest';
import { scratch } from './cli.ts';

// Seeded, so that a run repeats. FC_SEED and FC_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 9309),
  numRuns: Number(process.env.FC_RUNS ?? 300),
});

// Each start of the command would parse these certificates, and tests reach only their own servers.
delete process.env.NODE_EXTRA_CA_CERTS;

mkdirSync(scratch, { recursive: true });

// The next test file runs in the same process, with the same modules.
afterAll(() => {
  rmSync(scratch, { recursive: true });
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});
