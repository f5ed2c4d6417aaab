import { crawlersIn, keepsToIntent, sideEffectsOf } from '../edits/check.ts';
import { keepProvable } from './keep-provable.ts';
import { planOf, type Intent, type Plan } from '../edits/plan.ts';
import { named, previewOf, type Preview } from './preview.ts';
import { groupBy } from '../memo.ts';
import { isFileWide, knownField } from '../readings/fields.ts';
import { selectGroups } from '../readings/select.ts';
import { SETTINGS } from '../readings/settings.ts';
import type { Crawler } from '../readings/types.ts';
import { parse, type RobotsFile } from '../syntax/parse.ts';
import type { Line } from '../syntax/scan.ts';
import { applyEdits, replaceIn, type TextEdit } from '../syntax/text-edit.ts';
import { lineRef, say, sentences, type Message } from '../text/message.ts';
import { count } from '../text/words.ts';
import { describeEffect } from '../wording/changes.ts';
import { canSilence, findingsOf } from '../lint/lint.ts';
import { markFor } from '../lint/silencers.ts';

/** Each crawler keeps its verdicts and settings, or gets those that Google's parser gave its name. */
const SAFE: Intent = { mendsTypos: true, holdsForAnyName: true };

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

/** Two typos can be safe to mend only together. Every mechanical fix removes its own cause, so this ends. */
function mendAll(start: Progress): Progress | undefined {
  let progress = start;
  for (let [fixes] = mechanicalFixes(start); fixes; [fixes] = mechanicalFixes(progress))
    progress = advance(progress, fixes);
  const isSafe =
    progress !== start && keepsToIntent({ before: start.file, after: progress.file, intent: SAFE });
  return isSafe ? progress : undefined;
}

function mendSome(start: Progress): Progress | undefined {
  const { file } = start;
  for (const fixes of mechanicalFixes(start)) {
    const safe = keepProvable(file, fixes, (attempt) =>
      keepsToIntent(planOf(file, [attempt.flat()], SAFE)),
    );
    if (safe.length > 0) return advance(start, safe);
  }
  return undefined;
}

/** Names the crawlers for which a safe plan is more than a change of spelling. */
function describeMended(plan: Plan): Message | null {
  const mended = crawlersIn([...sideEffectsOf({ ...plan, intent: {} })]);
  if (mended.length === 0) return null;
  const follow = mended.length === 1 ? 'follows' : 'follow';
  return say`Nothing changes for Google. ${named(mended)} now ${follow} the lines that Google’s parser already read.`;
}

/** @internal */
export interface SafeFixes extends Preview {
  count: number;
}

function planSafeFixes(
  original: RobotsFile,
  ignored: readonly string[] = [],
): Plan & { count: number } {
  let progress: Progress = { file: original, rounds: [], ignored };
  for (let next; (next = mendAll(progress) ?? mendSome(progress));) progress = next;
  const { file: after, rounds } = progress;
  const changes = rounds.map((fixes) => fixes.flat());
  return { before: original, changes, after, intent: SAFE, count: rounds.flat().length };
}

/** @internal */
export function previewSafeFixes(file: RobotsFile, ignored?: readonly string[]): SafeFixes {
  const plan = planSafeFixes(file, ignored);
  const made = `Made ${count(plan.count, 'safe fix', 'safe fixes')}.`;
  const effect = sentences(made, describeMended(plan) ?? 'Nothing changes for any crawler.');
  return {
    before: file.text,
    after: plan.after.text,
    changes: plan.changes,
    count: plan.count,
    effect,
    cautions: [],
  };
}

/** The text after every safe fix: those that change nothing, or only mend what Google already reads. */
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

/** @internal Each fix of the file's finding of that index, checked. */
export function previewFixes(file: RobotsFile, index: number): FixPreview[] {
  const finding = findingsOf(file)[index];
  if (!finding) return [];
  return finding.fixes.map(({ edits, mechanical, intent, urls }) => {
    const plan = planOf(file, [edits()], SAFE);
    if (mechanical && keepsToIntent(plan)) {
      const effect = sentences('Safe.', describeMended(plan) ?? 'No verdict changes.');
      return {
        before: file.text,
        after: plan.after.text,
        changes: plan.changes,
        effect,
        cautions: [],
        isSafe: true,
      };
    }
    return {
      ...previewOf({ ...plan, intent: intent ?? intentOfLine(plan, finding.line, urls) }),
      isSafe: false,
    };
  });
}

/** @internal Marks the file's finding of that index as intended, with a comment at the end of its line. */
export function previewSilence(file: RobotsFile, index: number): Preview | null {
  const finding = findingsOf(file)[index];
  const line = finding && canSilence(file, finding) && file.lines[finding.line.number - 1];
  if (!line) return null;
  const { length } = line.text;
  const space = /[^ \t]$/.test(line.text) ? ' ' : '';
  const plan = planOf(
    file,
    [[replaceIn(line, length, length, space + markFor(finding.rule.code))]],
    {},
  );
  return previewOf(plan, {
    describe: (report) =>
      sentences(
        say`A comment on ${lineRef(line.number)} marks this as intended.`,
        describeEffect(report),
      ),
  });
}
