import { StateField } from '@codemirror/state';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';

/** The one parse of each revision. Highlighting and the verdict both read it. */
export const parsedFile = StateField.define<RobotsFile>({
  create: (state) => parse(state.doc.toString()),
  update: (file, change) => (change.docChanged ? parse(change.newDoc.toString()) : file),
});
