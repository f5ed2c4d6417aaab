import {
  copyLineDown,
  copyLineUp,
  deleteLine,
  historyKeymap,
  moveLineDown,
  moveLineUp,
  simplifySelection,
  standardKeymap,
  toggleLineComment,
} from '@codemirror/commands';
import type { KeyBinding } from '@codemirror/view';

/** CodeMirror's default keys, without those for brackets, indentation and syntax trees, which a robots.txt lacks. */
export const EDITOR_KEYS: readonly KeyBinding[] = [
  { key: 'Alt-ArrowUp', run: moveLineUp, shift: copyLineUp },
  { key: 'Alt-ArrowDown', run: moveLineDown, shift: copyLineDown },
  { key: 'Escape', run: simplifySelection },
  { key: 'Shift-Mod-k', run: deleteLine },
  { key: 'Mod-/', run: toggleLineComment },
  ...standardKeymap,
  ...historyKeymap,
];
