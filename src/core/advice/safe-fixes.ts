import { groupBy } from '../base/memo.ts';
import { code, listOf, say, sentences, type Message } from '../base/text/message.ts';
import { crawlersIn, keepsToIntent, sideEffectsOf } from '../edits/check.ts';
import { planOf, type Intent, type Plan } from '../edits/plan.ts';
import type { ChangeReport } from '../effects/changes/change-report.ts';
import { summarizeChanges } from '../effects/changes/change-words.ts';
import { findingsOf } from '../problems/lint.ts';
import { parse, type RobotsFile } from '../robots/syntax/parse.ts';
import { applyEdits, type TextEdit } from '../robots/syntax/text-edit.ts';
import { keepProvable } from './keep-provable.ts';
import { previewOf, reportOn, type Knowledge, type Preview } from './preview.ts';
import { named } from './side-effects.ts';

/** Each crawler keeps its verdicts and settings, or gets those that Google's parser gave its name. */
export const SAFE: Intent = { fixesTypos: true, holdsForAnyName: true };

/** The mechanical fixes, rule by rule. One rule's fixes never overlap. */
function* mechanicalFixes({ file, ignored }: Progress): Generator<TextEdit[][]> {
  for (const [{ code }, findings] of groupBy(findingsOf(file), ({ rule }) => rule)) {
    if (ignored.includes(code)) continue;
    const fixes = findings.flatMap(
      (finding) => finding.fixes.find(({ mechanical }) => mechanical) ?? [],
    );
    if (fixes.length > 0) yield fixes.map(({ edits }) => edits());
  }
}

/** Rounds of fixes, with the text that they lead to. */
interface Progress {
  file: RobotsFile;
  rounds: TextEdit[][][];
  /** The codes of the rules whose findings stay as they are. */
  ignored: readonly string[];
}

function advance({ file, rounds, ignored }: Progress, fixes: TextEdit[][]): Progress {
  return { ignored, file: parse(applyEdits(file.text, fixes.flat())), rounds: [...rounds, fixes] };
}

/** Correcting `Disalow: /` changes nothing for Google, but would block the site for everyone else. */
export function isSafe(plan: Plan, knowledge: Knowledge): boolean {
  return keepsToIntent(plan) && reportOn(plan, knowledge).risks.length === 0;
}

/** Two typos can be safe to fix only together. Every mechanical fix removes its own cause, so this ends. */
function fixAll(start: Progress, knowledge: Knowledge): Progress | undefined {
  let progress = start;
  for (let [fixes] = mechanicalFixes(start); fixes; [fixes] = mechanicalFixes(progress))
    progress = advance(progress, fixes);
  const plan = { before: start.file, after: progress.file, changes: [], intent: SAFE };
  return progress !== start && isSafe(plan, knowledge) ? progress : undefined;
}

function fixSome(start: Progress, knowledge: Knowledge): Progress | undefined {
  const { file } = start;
  for (const fixes of mechanicalFixes(start)) {
    const safe = keepProvable(file, fixes, (attempt) =>
      isSafe(planOf(file, [attempt.flat()], SAFE), knowledge),
    );
    if (safe.length > 0) return advance(start, safe);
  }
  return undefined;
}

/** Says what a safe plan changes for the crawlers for which it is more than a change of spelling. */
export function describeSafe(plan: Plan, report: ChangeReport): Message {
  const affected = crawlersIn([...sideEffectsOf({ ...plan, intent: {} })]);
  if (affected.length === 0) return 'No crawler will be affected.';
  // The report leaves out libraries that the file does not name.
  const isReported = report.result === 'different' || report.settings.length > 0;
  return sentences(
    say`Nothing will change for Google. ${named(affected)} will now read these lines as Google does.`,
    isReported && summarizeChanges(report, 'future'),
  );
}

/** @internal */
export interface SafeFixes extends Preview {
  count: number;
}

function planSafeFixes(
  original: RobotsFile,
  knowledge: Knowledge = {},
  ignored: readonly string[] = [],
): Plan & { count: number } {
  let progress: Progress = { file: original, rounds: [], ignored };
  for (let next; (next = fixAll(progress, knowledge) ?? fixSome(progress, knowledge));)
    progress = next;
  const { file: after, rounds } = progress;
  const changes = rounds.map((fixes) => fixes.flat());
  return { before: original, changes, after, intent: SAFE, count: rounds.flat().length };
}

/** @internal */
export function previewSafeFixes(
  file: RobotsFile,
  knowledge: Knowledge = {},
  ignored: readonly string[] = [],
): SafeFixes {
  const plan = planSafeFixes(file, knowledge, ignored);
  const left = findingsOf(plan.after).filter(
    ({ rule, fixes }) => !ignored.includes(rule.code) && fixes.some((each) => each.mechanical),
  );
  const describe = (report: ChangeReport): Message =>
    sentences(
      describeSafe(plan, report),
      left.length > 0 &&
        say`It leaves ${listOf(
          left.map(({ line }) => code(line.text.trim())),
          3,
          'more lines',
        )} for you to review, because an automatic fix could block or allow the wrong URLs.`,
    );
  return { ...previewOf(plan, { ...knowledge, sideEffects: [], describe }), count: plan.count };
}

/** The text after every safe fix: those that change nothing, or harmlessly correct what Google already reads. */
export function fix(file: RobotsFile): string {
  return planSafeFixes(file).after.text;
}
