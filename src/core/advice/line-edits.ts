import { lineList, say, sentences } from '../base/text/message.ts';
import { planOf } from '../edits/plan.ts';
import { Revision } from '../edits/revision.ts';
import { summarizeChanges } from '../effects/changes/change-words.ts';
import { removeRule } from '../problems/rule.ts';
import { markFor } from '../problems/silencers.ts';
import { SETTINGS } from '../robots/readings/settings.ts';
import { linesAt, type RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf } from '../robots/syntax/scan.ts';
import { editBetween, replaceIn } from '../robots/syntax/text-edit.ts';
import { previewOf, type Knowledge, type Preview } from './preview.ts';

/** Removes some rules. `rules` are their texts, by which a text that has moved on shows. */
export function previewRemoval(
  file: RobotsFile,
  numbers: readonly number[],
  rules: readonly string[],
  knowledge: Knowledge,
): Preview | null {
  const lines = linesAt(file, numbers);
  if (lines.map(contentOf).join('\n') !== rules.join('\n')) return null;
  const revision = new Revision(file);
  // One at a time, since only the last rule of a group has to leave an empty one behind.
  for (const number of numbers.toSorted((a, b) => b - a))
    for (const line of linesAt(revision.file, [number]))
      revision.apply([removeRule(revision.file, line)]);
  return previewOf(planOf(file, revision.rounds, { isFor: () => true, urls: 'any' }), knowledge);
}

export function previewReplacement(file: RobotsFile, text: string, knowledge: Knowledge): Preview {
  const intent = { isFor: () => true, urls: 'any', settings: SETTINGS } as const;
  return previewOf(planOf(file, [[editBetween(file.text, text)]], intent), knowledge);
}

/** Marks a problem as intended, with a comment at the end of each of its lines. */
export function previewMark(file: RobotsFile, code: string, numbers: readonly number[]): Preview {
  const edits = linesAt(file, numbers).map((line) => {
    const { length } = line.text;
    const space = /[^ \t]$/.test(line.text) ? ' ' : '';
    return replaceIn(line, length, length, space + markFor(code));
  });
  return previewOf(planOf(file, [edits], {}), {
    describe: (report) =>
      sentences(
        say`A comment on ${lineList(numbers)} will mark this as intended.`,
        summarizeChanges(report, 'future'),
      ),
  });
}
