import type { RobotsFile } from '../robots/syntax/parse.ts';

/** A proof costs in step with the file, so a small file can afford many and a large one a few. */
const CHARACTERS_TO_PROVE = 2_000_000;
const MIN_PROOFS = 2;
const MAX_PROOFS = 200;

/** Tries all steps at once, and halves a batch that fails until the steps at fault are left out. */
export function keepProvable<Step>(
  file: RobotsFile,
  steps: Step[],
  isProved: (attempt: Step[]) => boolean,
): Step[] {
  const maxProofs = Math.min(MAX_PROOFS, MIN_PROOFS + CHARACTERS_TO_PROVE / file.text.length);
  let kept: Step[] = [];
  const batches = steps.length > 0 ? [steps] : [];
  for (let proofs = 0; proofs < maxProofs; proofs++) {
    const batch = batches.shift();
    if (!batch) break;
    const attempt = [...kept, ...batch];
    if (isProved(attempt)) {
      kept = attempt;
    } else if (batch.length > 1) {
      const half = batch.length >> 1;
      batches.unshift(batch.slice(0, half), batch.slice(half));
    }
  }
  return kept;
}
