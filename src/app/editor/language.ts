import {
  foldedRanges,
  foldGutter,
  foldKeymap,
  foldService,
  unfoldEffect,
} from '@codemirror/language';
import type { Extension, Line, Range } from '@codemirror/state';
import { Decoration, highlightSpecialChars, keymap, type EditorView } from '@codemirror/view';
import { groupSpansOf } from '../../core/advice/language/group-spans.ts';
import { tokensOf } from '../../core/advice/language/tokens.ts';
import {
  codePointOf,
  INVISIBLE,
  nameOfInvisible,
} from '../../core/robots/syntax/odd-characters.ts';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import { parsedFile } from './parsed-file.ts';
import { decorateVisibleLines } from './visible-lines.ts';

const pastLimit = Decoration.mark({ class: 'cm-past-limit' });
const limitLine = Decoration.line({ class: 'cm-limit-line' });

function decorate(line: Line, file: RobotsFile): Range<Decoration>[] {
  const countedTo = Math.min(line.to, file.cutAt ?? Infinity);
  const scanned = file.lines[line.number - 1];
  const ranges = (scanned ? tokensOf(scanned, file) : []).flatMap(({ kind, from, to }) => {
    const end = Math.min(line.from + to, countedTo);
    const mark = Decoration.mark({ class: `tok-${kind}` });
    return line.from + from < end ? [mark.range(line.from + from, end)] : [];
  });
  const ignoredFrom = Math.max(line.from, countedTo);
  if (ignoredFrom < line.to) ranges.push(pastLimit.range(ignoredFrom, line.to));
  if (file.cutAt !== null && line.number === file.lines.length) {
    ranges.push(limitLine.range(line.from));
  }
  return ranges;
}

/** Colours the file as the engine reads it, and dims what lies past the size limit. */
export function robotsHighlighting(): Extension {
  return [parsedFile, decorateVisibleLines(parsedFile, decorate)];
}

/** Draws each invisible character as a small label. */
export function oddCharacters(): Extension {
  return highlightSpecialChars({
    addSpecialChars: INVISIBLE,
    render(codePoint) {
      const character = String.fromCodePoint(codePoint);
      const label = document.createElement('span');
      label.className = 'tok-odd tok-invisible';
      label.textContent = codePointOf(character);
      label.title = nameOfInvisible(character);
      return label;
    },
  });
}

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
