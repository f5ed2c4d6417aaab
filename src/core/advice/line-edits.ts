import { lineList, say, sentences } from '../base/text/message.ts';
import { planOf, replacementOf } from '../edits/plan.ts';
import { summarizeChanges } from '../effects/changes/change-words.ts';
import { markFor, silencerFor, silencersOf } from '../problems/silencers.ts';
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

/** Takes the marks of some codes off a line. */
export function previewUnmark(file: RobotsFile, codes: readonly string[], number: number): Preview {
  const marks = codes.flatMap((each) => silencerFor(file, number, each) ?? []);
  const edits = [
    ...new Map(marks.map((mark) => [`${mark.line.number} ${mark.range[0]}`, mark])).values(),
  ].map(({ line, range: [from, to] }) => {
    const kept = silencersOf(file).all.filter(
      (other) => other.line === line && other.range[0] === from && !codes.includes(other.code),
    );
    if (kept.length > 0)
      return replaceIn(line, from, to, markFor(kept.map((other) => other.code).join(', ')));
    // Words after the mark are still a comment.
    return to < line.text.length
      ? replaceIn(line, from, to, '#')
      : replaceIn(line, line.text.slice(0, from).trimEnd().length, to, '');
  });
  return previewOf(planOf(file, [edits], {}));
}
