import { Range, TextEdit as ProtocolEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { flatEditsOf, type Preview } from '../../core/advice/preview.ts';
import { checkFileSize } from '../../core/base/limits.ts';
import { byteLength } from '../../core/base/text/encoding.ts';
import { explanationOf, type Message } from '../../core/base/text/message.ts';
import { parse, type RobotsFile } from '../../core/robots/syntax/parse.ts';

/** One version of a document, with its one parse. Offsets and columns both count UTF-16 units. */
export class DocumentVersion {
  readonly file: RobotsFile;
  /** Past the size limit it is read as empty, and this says why. */
  readonly refusal: Message | null = null;
  /** A copy, since the library changes its own in place. */
  readonly document: TextDocument;

  constructor(live: TextDocument) {
    let text = live.getText();
    try {
      checkFileSize('This file', byteLength(text));
    } catch (error) {
      [text, this.refusal] = ['', explanationOf(error)];
    }
    this.document = TextDocument.create(live.uri, live.languageId, live.version, text);
    this.file = parse(text);
  }

  rangeOf(from: number, to: number): Range {
    return Range.create(this.document.positionAt(from), this.document.positionAt(to));
  }

  editsOf(preview: Preview): ProtocolEdit[] {
    return flatEditsOf(preview).map(({ from, to, insert }) =>
      ProtocolEdit.replace(this.rangeOf(from, to), insert),
    );
  }
}
