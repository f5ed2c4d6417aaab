import fc from 'fast-check';

// Seeded, so that a run repeats. FC_SEED and FC_RUNS explore further.
fc.configureGlobal({
  seed: Number(process.env.FC_SEED ?? 9309),
  numRuns: Number(process.env.FC_RUNS ?? 300),
});
