import {
  foldedRanges,
  foldGutter,
  foldKeymap,
  foldService,
  unfoldEffect,
} from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import { groupSpansOf } from '../../core/advice/language/group-spans.ts';
import { parsedFile } from './parsed-file.ts';

/** Folds a group under its first User-agent line. */
export function groupFolding(): Extension {
  return [
    foldService.of((state, from, to) => {
      const { number } = state.doc.lineAt(from);
      const last = groupSpansOf(state.field(parsedFile)).get(number)?.lastLine ?? number;
      return last > number ? { from: to, to: state.doc.line(last).to } : null;
    }),
    foldGutter({ openText: '▾', closedText: '▸' }),
    keymap.of(foldKeymap),
  ];
}

export function unfoldAt(view: EditorView, position: number): void {
  const effects: ReturnType<typeof unfoldEffect.of>[] = [];
  foldedRanges(view.state).between(position, position, (from, to) => {
    effects.push(unfoldEffect.of({ from, to }));
  });
  if (effects.length > 0) view.dispatch({ effects });
}
