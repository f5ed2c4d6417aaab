import { sentences, type Message } from '../../base/text/message.ts';
import { clip, count, formatNumber } from '../../base/text/words.ts';
import { keepsToIntent } from '../../edits/check.ts';
import type { Intent } from '../../edits/plan.ts';
import { isProvable } from '../../robots/readings/index.ts';
import { SETTINGS } from '../../robots/readings/settings.ts';
import { templateLineOf } from '../../robots/syntax/content-kind.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { editBetween, lineEndOf } from '../../robots/syntax/text-edit.ts';
import { keepProvable } from '../keep-provable.ts';
import { previewOf, type Knowledge, type LineNote, type Preview } from '../preview.ts';
import { mergeGroups } from './merge-groups.ts';
import { removeDeadRules, removeRepeatedSitemaps } from './remove-dead.ts';
import { takeSteps, type Stage, type Step, type TidyRow } from './steps.ts';
import { evenOutBlankLines, evenOutSpelling } from './style.ts';

export interface TidyPreview extends Preview {
  notes: LineNote[];
  /** Steps that could not be proved harmless. */
  leftOut: number;
  /** Why the file was left as it is, where it had to be. */
  refusal: string | null;
}

const STAGES: Stage[] = [
  evenOutSpelling,
  mergeGroups,
  removeDeadRules,
  removeRepeatedSitemaps,
  evenOutBlankLines,
];

/** Nothing changes for any crawler whose reading can be proved. */
const TIDYING: Intent = {
  isFor: (crawler) => !isProvable(crawler),
  urls: 'any',
  settings: SETTINGS,
  holdsForAnyName: true,
};

/** Real files settle in three. One whose proofs run out each time must not go on for minutes. */
const MAX_PASSES = 8;

function textOf(rows: readonly TidyRow[]): string {
  return rows.map(({ text }) => text).join('\n');
}

function provableSteps(file: RobotsFile, rows: TidyRow[], steps: Step[]): Step[] {
  return keepProvable(file, steps, (attempt) =>
    keepsToIntent({
      before: file,
      after: parse(textOf(takeSteps(rows, attempt))),
      intent: TIDYING,
    }),
  );
}

function planTidy(
  original: RobotsFile,
): Pick<TidyPreview, 'notes' | 'leftOut' | 'refusal'> & { after: RobotsFile } {
  const untouched = { after: original, notes: [], leftOut: 0 };
  if (templateLineOf(original))
    return {
      ...untouched,
      refusal: 'Tidy can’t change a template, because its code decides which lines are served.',
    };
  let rows: TidyRow[] = original.lines.map(({ text, number }) => ({ text, origin: number }));
  if (rows.at(-1)?.text !== '') rows.push({ text: '', origin: null });
  let file = parse(textOf(rows));
  if (original.cutAt !== null || file.cutAt !== null) {
    const refusal =
      'Tidy can’t change a file over 500 KiB, because crawlers would start to follow lines that they ignore now. First delete the lines that you don’t need from the end.';
    return { ...untouched, refusal };
  }

  const notes: LineNote[] = [];
  let leftOut = 0;
  // One stage makes work for another. Running until none has any makes a second tidy a no-op.
  for (let pass = 0, previous = null; file !== previous && pass < MAX_PASSES; pass++) {
    previous = file;
    leftOut = 0;
    for (const stage of STAGES) {
      const current = rows;
      const originOf = (line: number): number => current[line - 1]?.origin ?? line;
      const proposed = stage(file, originOf);
      const steps = provableSteps(file, rows, proposed);
      leftOut += proposed.length - steps.length;
      if (steps.length === 0) continue;
      for (const { line, reason } of steps.flatMap((step) => step.note ?? [])) {
        const source = original.lines[originOf(line) - 1];
        if (source) notes.push({ line: source.number, text: clip(contentOf(source)), reason });
      }
      rows = takeSteps(rows, steps);
      file = parse(textOf(rows));
    }
  }
  return {
    after: file,
    notes: notes.sort((a, b) => a.line - b.line),
    leftOut,
    refusal: null,
  };
}

function lineCount(text: string): number {
  return text.replace(/\n$/, '').split('\n').length;
}

/** `in-place` keeps CRLF, which in a checkout is git's choice and not the author's. */
export function previewTidy(
  before: RobotsFile,
  use?: 'in-place',
  { tested }: Knowledge = {},
): TidyPreview {
  const { after: tidied, ...outcome } = planTidy(before);
  const keepsCrlf = use === 'in-place' && tidied !== before && lineEndOf(before) === '\r\n';
  const after = keepsCrlf ? parse(tidied.text.replaceAll('\n', '\r\n')) : tidied;
  const changes = [[editBetween(before.text, after.text)]];
  // The steps are proved for everyone else.
  const intent = { ...TIDYING, isFor: isProvable, holdsForAnyName: false };
  const describe = (): Message =>
    sentences(
      after.text === before.text
        ? 'There is nothing to tidy.'
        : `This will take the file from ${count(lineCount(before.text), 'line')} to ${formatNumber(lineCount(after.text))}, and keep its comments. Search engines and AI bots will treat every URL as they do now.`,
      outcome.leftOut > 0 &&
        `It skips ${count(outcome.leftOut, 'step')} that could change what a crawler does.`,
    );
  const preview = previewOf({ before, after, changes, intent }, { tested, describe });
  return { ...preview, ...outcome, needsReview: true };
}

/** The file without its needless lines. Every crawler that a proof covers keeps its verdicts and settings. */
export function tidy(file: RobotsFile): string {
  return planTidy(file).after.text;
}
