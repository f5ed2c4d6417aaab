import { lineList, say, sentences } from '../base/text/message.ts';
import { planOf, replacementOf } from '../edits/plan.ts';
import { summarizeChanges } from '../effects/changes/change-words.ts';
import { markFor } from '../problems/silencers.ts';
import { linesAt, type RobotsFile } from '../robots/syntax/parse.ts';
import { replaceIn } from '../robots/syntax/text-edit.ts';
import { previewOf, type Knowledge, type Preview } from './preview.ts';

export function previewReplacement(file: RobotsFile, text: string, knowledge: Knowledge): Preview {
  return previewOf(replacementOf(file, text), knowledge);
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
