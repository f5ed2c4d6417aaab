import { findingsOf, type PlacedFinding } from '../lint/lint.ts';
import type { RobotsFile } from '../syntax/parse.ts';

/** By the values of its lines, since an edit moves and respells lines. */
function keysOf(file: RobotsFile, { rule, line, alsoOn }: PlacedFinding): string[] {
  const lines = [line, ...alsoOn.flatMap((number) => file.lines[number - 1] ?? [])];
  return lines.map(({ value }) => `${rule.code} ${value.toLowerCase()}`);
}

function problemsOf(file: RobotsFile): PlacedFinding[] {
  return findingsOf(file).filter(({ severity }) => severity !== 'info');
}

/** The errors and warnings that an edit creates or uncovers, errors first. */
export function newProblems(before: RobotsFile, after: RobotsFile): PlacedFinding[] {
  if (before.text === after.text) return [];
  const old = problemsOf(before);
  const wasThere = (severity: PlacedFinding['severity']): Set<string> =>
    new Set(
      old
        .filter((finding) => finding.severity === 'error' || severity === 'warning')
        .flatMap((finding) => keysOf(before, finding)),
    );
  return (['error', 'warning'] as const).flatMap((severity) => {
    const known = wasThere(severity);
    return problemsOf(after).filter(
      (finding) =>
        finding.severity === severity && keysOf(after, finding).some((key) => !known.has(key)),
    );
  });
}
