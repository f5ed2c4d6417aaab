import { lintGutter, setDiagnostics } from '@codemirror/lint';
import type { EditorState, Extension, TransactionSpec } from '@codemirror/state';
import type { Item } from '../lint/overview.ts';
import { proseDom } from './prose-dom.ts';

export function problemMarks(): Extension {
  return lintGutter();
}

export function markProblems(state: EditorState, items: readonly Item[]): TransactionSpec {
  return setDiagnostics(
    state,
    items.map(({ from, to, severity, message }) => ({
      from,
      to,
      severity,
      message,
      renderMessage: () => proseDom(message),
    })),
  );
}
