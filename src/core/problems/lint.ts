import { groupBy, memoize } from '../base/memo.ts';
import { plainText } from '../base/text/message.ts';
import { knownField } from '../robots/readings/fields.ts';
import { google } from '../robots/readings/google.ts';
import { outlineOf } from '../robots/readings/groups.ts';
import { lastCodeLineOf, templateLineOf } from '../robots/syntax/content-kind.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import type { Line } from '../robots/syntax/scan.ts';
import { AUDIT_CODES } from './codes.ts';
import { unusedIgnore } from './lint/unused-ignore.ts';
import type { Context, Fix, LintRule, RuleFinding, Severity } from './rule.ts';
import { LINT_RULES } from './rules.ts';
import { silencerFor, silencersOf, type Silencer } from './silencers.ts';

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
export interface LintFinding extends RuleFinding {
  rule: LintRule;
  line: Line;
  range: [from: number, to: number];
  fixes: Fix[];
  alsoOn: number[];
  /** Its place among `findingsOf`, by which its fixes are asked for. -1 where lint does not show it. */
  index: number;
}

/** @internal */
export type PlacedFinding = LintFinding & { severity: Severity };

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
    idleSilencers: () => [],
  };
}

/** A group below all the code is inside no condition, so it is always served. */
function findingsBelowCode(context: Context): (RuleFinding & { line: Line })[] {
  const lastCode = lastCodeLineOf(context.file);
  const group = context.outline.groups.find(({ firstLine }) => firstLine > lastCode);
  return LINT_RULES.flatMap(({ readsTemplates, check, title, advice, area, rank }) =>
    (readsTemplates ? [...check(context)] : [])
      .filter(({ line }) => group && line.number > group.firstLine)
      .map((finding) => ({ ...finding, title, advice, rank, area: area ?? undefined, fixes: [] })),
  );
}

/** @internal With those that are silenced, and those that only the audit may have a use for. */
export const allFindingsOf = memoize((file: RobotsFile): LintFinding[] => {
  const findings: LintFinding[] = [];
  const explained = new Set<number>();
  const silencerOf = ({ line, rule }: LintFinding): Silencer | undefined =>
    silencerFor(file, line.number, rule.code);
  function idleSilencers(): Silencer[] {
    const used = new Set(findings.map(silencerOf));
    return silencersOf(file).all.filter(
      (each) => !used.has(each) && !AUDIT_CODES.includes(each.code),
    );
  }
  const context = { ...contextOf(file), idleSilencers };
  for (const rule of LINT_RULES) {
    const found = [...rule.check(context)];
    const isFinal = rule.final && found.length > 0;
    if (isFinal && templateLineOf(file)) found.push(...findingsBelowCode(context));
    for (const finding of found) {
      const { line, range = [line.keyFrom, line.valueTo], fixes = [], alsoOn = [] } = finding;
      if (!rule.independent && !isFinal) {
        if (explained.has(line.number)) continue;
        if (finding.severity !== 'info') explained.add(line.number);
      }
      findings.push({ ...finding, rule, range, fixes, alsoOn, index: -1 });
    }
    if (isFinal) break;
  }
  findings.sort((a, b) => a.line.number - b.line.number);
  findings
    .filter((finding) => finding.severity && !silencerOf(finding))
    .forEach((finding, index) => (finding.index = index));
  return findings;
});

/** @internal Those that lint shows. */
export const findingsOf = memoize((file: RobotsFile): PlacedFinding[] =>
  allFindingsOf(file).filter((finding): finding is PlacedFinding => finding.index >= 0),
);

/** @internal A comment cannot reach a text that is no robots.txt, nor the line that the limit cuts. */
export function canSilence(file: RobotsFile, { rule, line }: LintFinding): boolean {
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
  const findings = LINT_RULES.flatMap(({ check }) => (check.isPerLine ? [...check(context)] : []));
  const mistakes = findings.filter(({ severity, fixes }) => severity === 'error' || fixes?.length);
  return new Set(mistakes.map(({ line }) => line.number));
}

/** What is wrong or doubtful in a file, in the order of its lines. Never throws. */
export function lint(file: RobotsFile): TextFinding[] {
  return findingsOf(file).map(textFindingOf);
}
