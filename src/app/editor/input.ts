import { EditorState, type Extension, type Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { MAX_FILE_BYTES } from '../../core/base/limits.ts';
import { exceedsBytes } from '../../core/base/text/encoding.ts';
import { knownField } from '../../core/robots/readings/fields.ts';
import { parse } from '../../core/robots/syntax/parse.ts';
import { withCompanion, type Companion } from './companions.ts';

/** Reports the line that the user has typed in and not yet left. */
export function trackTyping(onChange: (line: number | null) => void): Extension {
  let current: number | null = null;
  return EditorView.updateListener.of(({ state, transactions, view, docChanged }) => {
    const cursorLine = state.doc.lineAt(state.selection.main.head).number;
    const typed = transactions.some((change) =>
      ['input.type', 'input.complete', 'delete.backward', 'delete.forward'].some((kind) =>
        change.isUserEvent(kind),
      ),
    );
    const stayed = !docChanged && current === cursorLine;
    const next = view.hasFocus && (typed || stayed) ? cursorLine : null;
    if (next !== current) onChange((current = next));
  });
}

/** Drops any edit that would take the text past the size limit, and reports it. */
export function sizeLimit(onRefuse: () => void): Extension {
  return EditorState.transactionFilter.of((change) => {
    const mayExceed = change.docChanged && change.newDoc.length * 3 > MAX_FILE_BYTES;
    if (!mayExceed || !exceedsBytes(change.newDoc.toString(), MAX_FILE_BYTES)) return change;
    onRefuse();
    return [];
  });
}

/** What a paste inserts, and what it leaves of the old text. */
function pasteIn(change: Transaction): { pasted: string; kept: string } | null {
  if (!change.docChanged || !change.isUserEvent('input.paste')) return null;
  const paste = { pasted: '', kept: '' };
  change.changes.iterChanges((...ranges) => (paste.pasted += ranges[4].toString()));
  change.changes.iterGaps(
    (from, _, length) => (paste.kept += change.startState.sliceDoc(from, from + length)),
  );
  return paste;
}

/** A file has a user-agent and something for it. Less than that is a line to add. */
function isWholeFile(text: string): boolean {
  const fields = new Set(parse(text).lines.map(knownField).filter(Boolean));
  return fields.has('user-agent') && fields.size > 1;
}

/** Makes a whole file replace a placeholder text, wherever the cursor is. */
export function pasteOverPlaceholder(isPlaceholder: (text: string) => boolean): Extension {
  return EditorState.transactionFilter.of((change) => {
    const paste = pasteIn(change);
    const { doc } = change.startState;
    if (!paste?.kept || !isPlaceholder(doc.toString()) || !isWholeFile(paste.pasted)) return change;
    return {
      changes: { from: 0, to: doc.length, insert: paste.pasted },
      selection: { anchor: 0 },
      userEvent: 'input.paste',
      scrollIntoView: true,
    };
  });
}

/** Lets a paste that replaces the whole text take a companion. */
export function onWholePaste(companionFor: (text: string) => Companion): Extension {
  return EditorState.transactionExtender.of((change) =>
    pasteIn(change)?.kept.trim() === ''
      ? { effects: withCompanion.of(companionFor(change.newDoc.toString())) }
      : null,
  );
}
