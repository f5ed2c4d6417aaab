import { isNearMiss } from '../core/base/text/near-miss.ts';
import { RULES } from '../core/problems/audit.ts';
import { CONTEXT_CODES } from '../core/problems/codes.ts';
import type { Severity } from '../core/problems/rule.ts';

/** The codes of `--ignore`. A misspelt one would ignore nothing, and say nothing. */
export function codesIn(given: string[] = []): string[] {
  const known = [...RULES, ...CONTEXT_CODES].map(({ code }) => code);
  const codes = given.flatMap((list) => list.split(',')).map((code) => code.trim());
  const unknown = codes.find((code) => !known.includes(code));
  if (unknown === undefined) return codes;
  const meant = known.find((code) => isNearMiss(unknown, code));
  throw new Error(`No problem has the code "${unknown}".${meant ? ` Did you mean ${meant}?` : ''}`);
}

/** The lowest severity that fails a run. */
export type FailOn = 'error' | 'warning';

export function isFailure({ severity }: { severity: Severity }, failOn: FailOn): boolean {
  return severity === 'error' || severity === failOn;
}
