import type { Problem } from '../audit/problem.ts';

/** Tells a problem from the others of its audit, and lasts while lines move and counts change. */
export function keyOfProblem({ code, severity, rank, examples }: Problem): string {
  return [code, severity, rank, ...examples.slice(0, 1)].join(' ');
}
