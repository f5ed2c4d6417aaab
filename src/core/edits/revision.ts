import { ExplainedError, type Message } from '../base/text/message.ts';
import { parse, type RobotsFile } from '../robots/syntax/parse.ts';
import { BOM, commentOf, type Line } from '../robots/syntax/scan.ts';
import { applyEdits, removeLine, replaceIn, type TextEdit } from '../robots/syntax/text-edit.ts';

/** An edit that cannot be made. The message says why, and what to do instead. */
export class Refusal extends ExplainedError {}

/** For callers to whom a refusal is an ordinary outcome. */
export function orRefusal<Result>(work: () => Result): Result | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/**
 * What becomes of a delay or signal that stands below a name, when that name leaves a group. It goes
 * with the name, the name stays so that it need not move, or it moves below the names that are left.
 */
export const SETTING_MOVES = ['take-along', 'stay', 'hand-down'] as const;

/** An edit, or a line to delete. */
export type Change = TextEdit | { remove: Line };

/**
 * Each line goes with the break before it, which is how `insertBelow` added it, so the file keeps its
 * ending. Lines at the top have no such break, and go with their own. A comment on a line stays.
 */
function removals(file: RobotsFile, lines: Line[]): TextEdit[] {
  const whole = new Set(lines.filter((line) => commentOf(line) === '').map(({ number }) => number));
  let top = 0;
  while (whole.has(top + 1)) top++;
  const edits = lines.flatMap((line) => {
    if (!whole.has(line.number)) return [removeLine(file, line)];
    const above = file.lines[line.number - 2];
    if (!above || line.number <= top) return [];
    return [{ from: above.from + above.text.length, to: line.from + line.text.length, insert: '' }];
  });
  if (top === 0) return edits;
  // The gap below the first group goes too.
  const [next, afterNext] = file.lines.slice(top, top + 2);
  const first = next?.text === '' && afterNext && !isEmptyLine(afterNext) ? afterNext : next;
  const from = file.text.startsWith(BOM) ? BOM.length : 0;
  const to = first && !whole.has(first.number) ? first.from : (next?.from ?? file.text.length);
  return [{ from, to, insert: '' }, ...edits];
}

/** A file being edited in rounds, each of which sees the text that the one before left. */
export class Revision {
  readonly rounds: TextEdit[][] = [];
  /** What the user should know about the edit, though it does as asked. */
  readonly notes: Message[] = [];
  /** Where it does less than was asked, which the user has to see first. */
  readonly shortfalls: Message[] = [];
  /** Another of `SETTING_MOVES` would have given another text. */
  hasMovedSetting = false;
  file: RobotsFile;

  constructor(
    readonly original: RobotsFile,
    readonly settingMove: (typeof SETTING_MOVES)[number] = 'take-along',
  ) {
    this.file = original;
  }

  apply(changes: Change[]): void {
    if (changes.length === 0) return;
    const removed = changes.flatMap((change) => ('remove' in change ? change.remove : []));
    const edits = [
      ...changes.filter((change): change is TextEdit => !('remove' in change)),
      ...removals(this.file, removed),
    ];
    this.rounds.push(edits);
    this.file = parse(applyEdits(this.file.text, edits));
  }
}

export function commentOut(line: Line): TextEdit {
  return replaceIn(line, line.keyFrom, line.keyFrom, '# ');
}

export function isEmptyLine(line: Line): boolean {
  return line.text.trim() === '';
}

export function checkHasRoom({ cutAt }: RobotsFile): void {
  if (cutAt !== null)
    throw new Refusal(
      'Crawlers read only 500 KiB, and a new line would push others past that. Shorten the file first.',
    );
}

export const TEXT_CHANGED = 'The text has changed, and this problem has moved or is gone.';
