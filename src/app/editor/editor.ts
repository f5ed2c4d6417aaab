import { history, isolateHistory, redo, undo } from '@codemirror/commands';
import { EditorState, type Extension } from '@codemirror/state';
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from '@codemirror/view';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import type { TextEdit } from '../../core/robots/syntax/text-edit.ts';
import { assistance } from './assistance.ts';
import { companions, withCompanion, type Companion } from './companions.ts';
import { countGutter, markCounts } from './count-gutter.ts';
import { decidingLinePointer } from './deciding-line-pointer.ts';
import { FindingMarks, type Squiggle } from './finding-marks.ts';
import { onWholePaste, pasteOverPlaceholder, sizeLimit, trackTyping } from './input.ts';
import { EDITOR_KEYS } from './keys.ts';
import { groupFolding, oddCharacters, robotsHighlighting, unfoldAt } from './language.ts';
import { parsedFile } from './parsed-file.ts';
import { setExplainer, verdictMarks, type Explainer } from './verdict-marks.ts';

interface EditorListeners {
  onFile: (file: RobotsFile) => void;
  /** The user is pasting over the whole text. */
  onPasteWhole: (text: string) => Companion;
  /** A text that a pasted file replaces, wherever the cursor is. */
  isPlaceholder: (text: string) => boolean;
  onTooLarge: () => void;
  /** The line that the user is in the middle of typing, if any. */
  onTypingLine: (line: number | null) => void;
}

/** The editor as the rest of the page sees it. CodeMirror owns the text and the undo history. */
export class Editor {
  private readonly view: EditorView;
  private readonly findingMarks = new FindingMarks();

  constructor(
    parent: HTMLElement,
    file: RobotsFile,
    private readonly listeners: EditorListeners,
  ) {
    this.view = new EditorView({
      parent,
      doc: file.text,
      extensions: [parsedFile.init(() => file), this.extensions()],
    });
  }

  /** One undo step. */
  replaceAll(text: string, companion?: Companion): void {
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      effects: companion && withCompanion.of(companion),
      annotations: isolateHistory.of('full'),
      scrollIntoView: true,
    });
  }

  /** One undo step. Each round of edits counts from the text that the one before leaves. */
  apply(...rounds: TextEdit[][]): void {
    const { view } = this;
    view.dispatch(...rounds.map((changes) => ({ changes, sequential: true })), {
      annotations: isolateHistory.of('full'),
    });
    const at = rounds[0]?.[0]?.from;
    if (at !== undefined)
      this.scrollTo(view.state.doc.lineAt(Math.min(at, view.state.doc.length)).number);
  }

  /** Takes the place of any scrolling that an edit has just asked for. */
  centreOn(lineNumber: number): void {
    const from = this.startOf(lineNumber);
    unfoldAt(this.view, from);
    this.view.dispatch({ effects: EditorView.scrollIntoView(from, { y: 'center' }) });
  }

  showFindings(findings: readonly Squiggle[]): void {
    this.findingMarks.show(this.view, findings);
  }

  showCounts(perLine: ReadonlyMap<number, number>): void {
    this.view.dispatch(markCounts(this.view.state, perLine));
  }

  /** False where there is nothing to undo. */
  undo(): boolean {
    return undo(this.view);
  }

  redo(): boolean {
    return redo(this.view);
  }

  explainWith(explainer: Explainer): void {
    this.view.dispatch({ effects: setExplainer.of(explainer) });
  }

  /** Brings a line into view within the editor, and leaves the cursor and the page alone. */
  scrollTo(lineNumber: number): void {
    const { view } = this;
    const from = this.startOf(lineNumber);
    unfoldAt(view, from);
    const { top, bottom } = view.lineBlockAt(from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    if (top >= scrollTop && bottom + view.defaultLineHeight <= scrollTop + clientHeight) return;
    this.centreOn(lineNumber);
  }

  /** False where the editor lacks the focus. */
  scrollToCursor(): boolean {
    const { state, hasFocus } = this.view;
    if (hasFocus) this.scrollTo(state.doc.lineAt(state.selection.main.head).number);
    return hasFocus;
  }

  /** Puts the cursor on a line. */
  goTo(lineNumber: number): void {
    this.view.dispatch({ selection: { anchor: this.startOf(lineNumber) } });
    this.scrollTo(lineNumber);

    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private startOf(lineNumber: number): number {
    const { doc } = this.view.state;
    return doc.line(Math.min(lineNumber, doc.lines)).from;
  }

  private extensions(): Extension {
    return [
      lineNumbers(),
      countGutter,
      highlightActiveLineGutter(),
      groupFolding(),
      oddCharacters(),
      assistance(),
      trackTyping(this.listeners.onTypingLine),
      EditorState.languageData.of(() => [{ commentTokens: { line: '#' } }]),
      history(),
      keymap.of(EDITOR_KEYS),
      placeholder('Paste a robots.txt here, or drop a file on the page.'),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'robots.txt', tabindex: '0' }),
      // The page opens a dropped file; CodeMirror would insert it at the pointer.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.scrollHandler.of(
        (view, range, { y }) => y === 'center' && centre(view, range.head),
      ),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) this.listeners.onFile(state.field(parsedFile));
      }),
      companions(),
      onWholePaste(this.listeners.onPasteWhole),
      robotsHighlighting(),
      verdictMarks(),
      decidingLinePointer((line) => this.centreOn(line)),
      sizeLimit(this.listeners.onTooLarge),
      pasteOverPlaceholder(this.listeners.isPlaceholder),
    ];
  }
}

/** CodeMirror's own centring scrolls the page too, which on a phone hides the box being typed in. */
function centre(view: EditorView, position: number): boolean {
  view.scrollDOM.scrollTop = view.lineBlockAt(position).top - view.scrollDOM.clientHeight / 2;
  return true;
}
