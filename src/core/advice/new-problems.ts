import { groupBy } from '../base/memo.ts';
import type { Message } from '../base/text/message.ts';
import { findingsOf, type PlacedFinding } from '../problems/lint.ts';
import { SEVERITIES } from '../problems/rule.ts';
import { linesAt, parse, type RobotsFile } from '../robots/syntax/parse.ts';

/** By the values of its lines, since an edit moves and respells lines. */
function keysOf(file: RobotsFile, { rule, line, alsoOn }: PlacedFinding): string[] {
  const lines = [line, ...linesAt(file, alsoOn)];
  return lines.map(({ value }) => `${rule.code} ${value.toLowerCase()}`);
}

function problemsOf(file: RobotsFile): PlacedFinding[] {
  return findingsOf(file).filter(({ severity }) => severity !== 'info');
}

/** The errors and warnings that an edit creates or uncovers, errors first. */
export function newProblems(before: RobotsFile, after: RobotsFile): PlacedFinding[] {
  if (before.text === after.text) return [];
  const oldKeys = problemsOf(before).flatMap((finding) =>
    keysOf(before, finding).map((key) => ({ key, severity: finding.severity })),
  );
  // Each old problem accounts for one new one, so a copy of a broken line is a problem of its own.
  const unused = groupBy(oldKeys, ({ key }) => key);
  return problemsOf(after)
    .filter((finding) => {
      const matched = keysOf(after, finding).map((key) => unused.get(key)?.shift()?.severity);
      return matched.some((was) => was !== 'error' && was !== finding.severity);
    })
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** Each kind of error and warning that a template will have, the worst first, to be shown before it is used. */
export function cautionsOnNewFile(text: string): Message[] {
  const findings = findingsOf(parse(text))
    .filter(({ severity }) => severity !== 'info')
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
  return [...groupBy(findings, ({ rule }) => rule).values()].flatMap(([first]) =>
    first ? [first.message] : [],
  );
}
