import { groupBy } from '../../base/memo.ts';
import type { Message } from '../../base/text/message.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { commentOf, type Line } from '../../robots/syntax/scan.ts';

/** One change to the lines of a file. The steps of one stage can be taken in any selection. */
export interface Step {
  /** New text for a line, or null to drop it. */
  rewrite?: [line: number, text: string | null][];
  /** Lines to put below a line. `from` is the line that each one came from, if any. */
  insert?: { after: number; rows: { text: string; from: number | null }[] };
  /** For the preview. Changes of spelling and spacing have none. */
  note?: { line: number; reason: Message };
}

/** Proposes steps. `originOf` gives the number that a line had before tidying began. */
export type Stage = (file: RobotsFile, originOf: (line: number) => number) => Step[];

export interface TidyRow {
  text: string;
  origin: number | null;
}

export function takeSteps(rows: readonly TidyRow[], steps: readonly Step[]): TidyRow[] {
  const rewritten = new Map(steps.flatMap((step) => step.rewrite ?? []));
  const inserted = groupBy(
    steps.flatMap((step) => step.insert ?? []),
    ({ after }) => after,
  );
  return rows.flatMap((row, index) => {
    const text = rewritten.get(index + 1);
    const below = (inserted.get(index + 1) ?? [])
      .flatMap((insertion) => insertion.rows)
      .map((added) => ({ text: added.text, origin: rows[(added.from ?? 0) - 1]?.origin ?? null }));
    return text === null ? below : [{ ...row, text: text ?? row.text }, ...below];
  });
}

export function isComment(line: Line | undefined): boolean {
  return line?.form === 'blank' && commentOf(line) !== '';
}

/** Whether the nearest text above a line is a comment, which may then be its heading. */
export function followsComment(file: RobotsFile, lineNumber: number): boolean {
  let index = lineNumber - 2;
  while (file.lines[index]?.text.trim() === '') index--;
  return isComment(file.lines[index]);
}
