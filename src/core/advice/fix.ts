import { code, say, type Message } from '../base/text/message.ts';
import { planOf, type Intent, type Plan } from '../edits/plan.ts';
import type { ChangeReport } from '../effects/changes/change-report.ts';
import { canSilence, findingsOf, type PlacedFinding } from '../problems/lint.ts';
import type { Fix } from '../problems/rule.ts';
import { isSameSite } from '../robots/match/site.ts';
import { isFileWide, knownField } from '../robots/readings/fields.ts';
import { selectGroups } from '../robots/readings/select.ts';
import { SETTINGS } from '../robots/readings/settings.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf, scanLines, type Line } from '../robots/syntax/scan.ts';
import { applyEdits, type TextEdit } from '../robots/syntax/text-edit.ts';
import { previewMark } from './line-edits.ts';
import { previewOf, type Knowledge, type Preview } from './preview.ts';
import { review, type Choice, type OptionalEdit } from './review.ts';
import { describeSafe, isSafe, SAFE } from './safe-fixes.ts';

function followsLine(file: RobotsFile, crawler: Crawler, number: number): boolean {
  return selectGroups(file, crawler).groups.some(
    ({ firstLine, lastLine, others }) =>
      firstLine <= number && number <= Math.max(lastLine, others.at(-1)?.number ?? 0),
  );
}

/** To change what a line says, for the crawlers that follow it. */
function intentOfLine(
  { before, after }: Omit<Plan, 'intent'>,
  { number }: Line,
  urls: Intent['urls'] = 'any',
): Intent {
  const fields = [before, after].flatMap(({ lines }) => {
    const line = lines[number - 1];
    return (line && knownField(line)) ?? [];
  });
  if (fields.some(isFileWide)) return { isFor: () => true, settings: fields };
  const isFor = (crawler: Crawler): boolean =>
    [before, after].some((file) => followsLine(file, crawler, number));
  if (fields.includes('user-agent'))
    return { isFor, urls, settings: SETTINGS.filter((field) => !isFileWide(field)) };
  return fields.includes('allow') || fields.includes('disallow')
    ? { isFor, urls }
    : { isFor, settings: fields };
}

/** @internal */
export interface FixPreview extends Preview {
  isSafe: boolean;
}

/** @internal One fix of a finding, checked. `ticked` is the user's choice among the rules that it adds. */
export function previewFix(
  file: RobotsFile,
  { line }: PlacedFinding,
  { edits, rules, forHost, mechanical, intent, urls }: Fix,
  knowledge: Knowledge = {},
  ticked?: readonly number[],
): FixPreview {
  function planFor(chosen?: readonly string[]): Plan {
    const plan = planOf(file, [edits(chosen)], SAFE);
    return { ...plan, intent: intent ?? intentOfLine(plan, line, urls) };
  }
  if (rules) {
    const all = rules();
    const edit: OptionalEdit = {
      choices: all.map((rule) => ({ action: 'add', rules: [rule] })),
      planFor: (ids) => planFor(ids.flatMap((id) => all[id] ?? [])),
    };
    return { ...review(edit, ticked, knowledge), isSafe: false };
  }
  const plan = planFor();
  const asSafe = { ...plan, intent: SAFE };
  if (mechanical && isSafe(asSafe, knowledge)) {
    const describe = (report: ChangeReport): Message => describeSafe(asSafe, report);
    return { ...previewOf(asSafe, { ...knowledge, sideEffects: [], describe }), isSafe: true };
  }
  const preview = { ...previewOf(plan, knowledge), isSafe: false };
  if (!forHost || isSameSite(forHost, knowledge.urls?.host ?? '')) return preview;
  const assumption = say`This is right only if this file is for ${code(forHost)}. On any other host, the rule will apply to that host’s own pages.`;
  return { ...preview, risks: [...preview.risks, assumption], needsReview: true };
}

/** The lines that some edits touch, as they will be. */
function linesAfter(file: RobotsFile, { from, text }: Line, edits: readonly TextEdit[]): string[] {
  const start = Math.min(from, ...edits.map((edit) => edit.from));
  const end = Math.max(from + text.length, ...edits.map(({ to }) => to));
  const moved = edits.map((edit) => ({ ...edit, from: edit.from - start, to: edit.to - start }));
  return scanLines(applyEdits(file.text.slice(start, end), moved))
    .map(contentOf)
    .filter(Boolean);
}

/** @internal The first fix of each of several findings, each in a row of its own. */
export function previewFixOfEach(
  file: RobotsFile,
  findings: readonly PlacedFinding[],
  knowledge: Knowledge,
  ticked?: readonly number[],
): Preview {
  const fixes: (Fix & { line: Line; own: TextEdit[] })[] = [];
  for (const {
    line,
    fixes: [first],
  } of findings) {
    const own = first?.edits() ?? [];
    const overlaps = ({ from, to }: TextEdit): boolean =>
      own.some((edit) => edit.from < to && from < edit.to);
    if (first && !fixes.some((other) => other.own.some(overlaps)))
      fixes.push({ ...first, line, own });
  }
  const choices = fixes.map(({ line, own, label }): Choice => {
    const old = [contentOf(line) || line.text];
    const next = linesAfter(file, line, own);
    return {
      action: next.length > 0 ? 'fix' : 'remove',
      rules: next.length > 0 ? next : old,
      causes: [...old, ...next],
      line: line.number,
      label,
    };
  });
  function planFor(ids: readonly number[]): Plan {
    const chosen = ids.flatMap((id) => fixes[id] ?? []);
    const plan = planOf(file, [chosen.flatMap(({ own }) => own)], {});
    const intents = chosen.map(
      ({ intent, line, urls }) => intent ?? intentOfLine(plan, line, urls),
    );
    const intent: Intent = {
      isFor: (crawler) => intents.some(({ isFor }) => isFor?.(crawler)),
      urls: intents.some(({ urls }) => urls) ? 'any' : undefined,
      settings: intents.flatMap(({ settings = [] }) => settings),
    };
    return { ...plan, intent };
  }
  return review({ choices, planFor }, ticked, knowledge);
}

/** @internal Each fix of the file's finding of that index, checked. */
export function previewFixes(file: RobotsFile, index: number, knowledge?: Knowledge): FixPreview[] {
  const finding = findingsOf(file)[index];
  return finding?.fixes.map((each) => previewFix(file, finding, each, knowledge)) ?? [];
}

/** @internal Marks the file's finding of that index as intended, with a comment at the end of its line. */
export function previewSilence(file: RobotsFile, index: number): Preview | null {
  const finding = findingsOf(file)[index];
  if (!finding || !canSilence(file, finding)) return null;
  return previewMark(file, finding.rule.code, [finding.line.number]);
}
