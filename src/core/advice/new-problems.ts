import { groupBy } from '../base/memo.ts';
import type { Message } from '../base/text/message.ts';
import { findingsOf, type PlacedFinding } from '../problems/lint.ts';
import { SEVERITIES } from '../problems/rule.ts';
import { matcherOf, valuesOf } from '../problems/versions.ts';
import { parse, type RobotsFile } from '../robots/syntax/parse.ts';

function problemsOf(file: RobotsFile): PlacedFinding[] {
  return findingsOf(file).filter(({ severity }) => severity !== 'info');
}

/** The errors and warnings that an edit creates or uncovers, errors first. */
export function newProblems(before: RobotsFile, after: RobotsFile): PlacedFinding[] {
  if (before.text === after.text) return [];
  const shareMissing = matcherOf(problemsOf(before), before, after, valuesOf);
  return problemsOf(after)
    .filter((finding) => shareMissing(finding) > 0)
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
