import { flatEditsOf, type Preview } from '../../advice/preview.ts';
import { applyEdits, type TextEdit } from '../../robots/syntax/text-edit.ts';

/** A change of whole lines, which a reader can make by hand. */
export interface LineEdit {
  /** The first line that goes, or the one that the added lines go above. */
  line: number;
  removed: string[];
  added: string[];
}

const LINE_END = /\r\n?|\n/g;

/** A preview's edits, widened to whole lines of the text before. */
export function lineEditsOf(preview: Preview): LineEdit[] {
  const { before } = preview;
  const starts = [0, ...[...before.matchAll(LINE_END)].map((end) => end.index + end[0].length)];
  const indexAt = (offset: number): number => starts.findLastIndex((start) => start <= offset);
  const spans: { first: number; last: number; edits: TextEdit[] }[] = [];
  for (const edit of flatEditsOf(preview)) {
    const first = indexAt(edit.from);
    const last = indexAt(edit.to);
    const previous = spans.at(-1);
    if (previous && first <= previous.last) {
      previous.last = last;
      previous.edits.push(edit);
    } else spans.push({ first, last, edits: [edit] });
  }
  return spans.flatMap(({ first, last, edits }) => {
    const start = starts[first] ?? 0;
    const text = before.slice(start, starts[last + 1]);
    const moved = edits.map((edit) => ({ ...edit, from: edit.from - start, to: edit.to - start }));
    const removed = text.split(LINE_END);
    const added = applyEdits(text, moved).split(LINE_END);
    let line = first + 1;
    while (removed.length > 0 && removed.at(-1) === added.at(-1)) {
      removed.pop();
      added.pop();
    }
    for (; removed.length > 0 && removed[0] === added[0]; line++) {
      removed.shift();
      added.shift();
    }
    return removed.length + added.length > 0 ? { line, removed, added } : [];
  });
}
