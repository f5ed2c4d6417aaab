import { StateField } from '@codemirror/state';
import { parse, reparse, type RobotsFile } from '../../core/robots/syntax/parse.ts';

/** The one parse of each revision. Highlighting and the verdict both read it. */
export const parsedFile = StateField.define<RobotsFile>({
  create: (state) => parse(state.doc.toString()),
  update(file, { changes, newDoc }) {
    const ranges: [from: number, to: number, insert: string][] = [];
    changes.iterChanges((from, to, _from, _to, inserted) =>
      ranges.push([from, to, inserted.toString()]),
    );
    const [range, another] = ranges;
    if (!range) return file;
    // CodeMirror keeps no CR, so a first text that had some is not the document.
    const isSame = file.text.length === changes.length;
    return another || !isSame ? parse(newDoc.toString()) : reparse(file, ...range);
  },
});
