import { groupBy, memoize } from '../base/memo.ts';
import { plainText } from '../base/text/message.ts';
import { knownField } from '../robots/readings/fields.ts';
import { google } from '../robots/readings/google.ts';
import { outlineOf } from '../robots/readings/groups.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import type { Line } from '../robots/syntax/scan.ts';
import { RULES } from './lint/index.ts';
import { unusedIgnore } from './lint/unused-ignore.ts';
import type { Context, LintRule, RuleFinding } from './rule.ts';
import { silencerFor } from './silencers.ts';

/** A finding as the library gives it, with its message in plain text. */
export interface TextFinding {
  /** The rule's name, as listed in docs/problems.md. */
  code: string;
  severity: 'error' | 'warning' | 'info';
  /** Counts from 1, as does `column`. */
  line: number;
  column: number;
  message: string;
}

/** @internal */
export interface PlacedFinding extends Required<RuleFinding> {
  rule: LintRule;
  line: Line;
  /** A comment says that it is intended. */
  isSilenced: boolean;
}

function contextOf(
  file: RobotsFile,
  whole = file.cutAt === null ? file.lines : file.lines.slice(0, -1),
): Context {
  const lines = whole.filter((line) => line.form !== 'blank');
  const byField = groupBy(lines, knownField);
  return {
    file,
    lines,
    linesOf: (...fields) => fields.flatMap((field) => byField.get(field) ?? []),
    outline: outlineOf(file, google),
    usedSilencers: new Set(),
  };
}

/** @internal */
export const allFindingsOf = memoize((file: RobotsFile): PlacedFinding[] => {
  const context = contextOf(file);
  const findings: PlacedFinding[] = [];
  const explained = new Set<number>();
  for (const rule of RULES) {
    for (const { line, range, fixes = [], alsoOn = [], severity, message } of rule.check(context)) {
      if (!rule.independent) {
        if (explained.has(line.number)) continue;
        if (severity !== 'info') explained.add(line.number);
      }
      const silencer = silencerFor(file, line.number, rule.code);
      if (silencer) context.usedSilencers.add(silencer);
      findings.push({
        isSilenced: silencer !== undefined,
        rule,
        line,
        severity,
        message,
        fixes,
        alsoOn,
        range: range ?? [line.keyFrom, line.valueTo],
      });
    }
    if (rule.final && findings.length > 0) break;
  }
  return findings.sort((a, b) => a.line.number - b.line.number);
});

/** @internal Without those that are silenced. */
export const findingsOf = memoize((file: RobotsFile): PlacedFinding[] =>
  allFindingsOf(file).filter(({ isSilenced }) => !isSilenced),
);

/** @internal A comment cannot reach a text that is no robots.txt, nor the line that the limit cuts. */
export function canSilence(file: RobotsFile, { rule, line }: PlacedFinding): boolean {
  const isCut = file.cutAt !== null && line.number === file.lines.length;
  return !rule.final && rule !== unusedIgnore && !isCut;
}

/** @internal */
export function textFindingOf({
  rule,
  severity,
  line,
  range,
  message,
}: PlacedFinding): TextFinding {
  return {
    code: rule.code,
    severity,
    line: line.number,
    column: range[0] + 1,
    message: plainText(message),
  };
}

/** @internal Those of some lines that are miswritten, and so fail to say what their author meant. */
export function miswrittenAmong(file: RobotsFile, lines: readonly Line[]): Set<number> {
  const context = contextOf(file, lines);
  const findings = RULES.flatMap(({ check }) => (check.isPerLine ? [...check(context)] : []));
  const mistakes = findings.filter(({ severity, fixes }) => severity === 'error' || fixes?.length);
  return new Set(mistakes.map(({ line }) => line.number));
}

/** What is wrong or doubtful in a file, in the order of its lines. Never throws. */
export function lint(file: RobotsFile): TextFinding[] {
  return findingsOf(file).map(textFindingOf);
}
