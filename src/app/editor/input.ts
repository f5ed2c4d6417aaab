import { EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { MAX_FILE_BYTES } from '../../core/base/limits.ts';
import { exceedsBytes } from '../../core/base/text/utf8.ts';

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
