import { groupBy } from '../base/memo.ts';
import { code, listOf, say, sentences, type Message } from '../base/text/message.ts';
import { crawlersIn, keepsToIntent, sideEffectsOf } from '../edits/check.ts';
import { planOf, type Intent, type Plan } from '../edits/plan.ts';
import type { ChangeReport } from '../effects/changes/change-report.ts';
import { summarizeChanges } from '../effects/changes/change-words.ts';
import { canSilence, findingsOf, type PlacedFinding } from '../problems/lint.ts';
import type { Fix } from '../problems/rule.ts';
import { isSameSite } from '../robots/match/site.ts';
import { isFileWide, knownField } from '../robots/readings/fields.ts';
import { selectGroups } from '../robots/readings/select.ts';
import { SETTINGS } from '../robots/readings/settings.ts';
import type { Crawler } from '../robots/readings/types.ts';
import { parse, type RobotsFile } from '../robots/syntax/parse.ts';
import type { Line } from '../robots/syntax/scan.ts';
import { applyEdits, type TextEdit } from '../robots/syntax/text-edit.ts';
import { keepProvable } from './keep-provable.ts';
import { previewMark } from './line-edits.ts';
import { previewParts } from './parts.ts';
import { previewOf, reportOn, type Knowledge, type Preview } from './preview.ts';
import { named } from './side-effects.ts';

/** Each crawler keeps its verdicts and settings, or gets those that Google's parser gave its name. */
const SAFE: Intent = { fixesTypos: true, holdsForAnyName: true };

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
function isSafe(plan: Plan, knowledge: Knowledge): boolean {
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
function describeSafe(plan: Plan, report: ChangeReport): Message {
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
  ticked?: readonly string[],
): FixPreview {
  function planFor(chosen?: readonly string[]): Plan {
    const plan = planOf(file, [edits(chosen)], SAFE);
    return { ...plan, intent: intent ?? intentOfLine(plan, line, urls) };
  }
  if (rules) return { ...previewParts(rules(), planFor, ticked, knowledge), isSafe: false };
  const plan = planFor();
  const asSafe = { ...plan, intent: SAFE };
  if (mechanical && isSafe(asSafe, knowledge)) {
    const describe = (report: ChangeReport): Message => describeSafe(asSafe, report);
    return { ...previewOf(asSafe, { ...knowledge, sideEffects: [], describe }), isSafe: true };
  }
  const preview = { ...previewOf(plan, knowledge), isSafe: false };
  if (!forHost || isSameSite(forHost, knowledge.urls?.host ?? '')) return preview;
  const assumption = say`This is right only if this file is for ${code(forHost)}. On any other host, the rule will apply to that host’s own pages.`;
  return { ...preview, risks: [...preview.risks, assumption], assurance: [], needsReview: true };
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
