import type { Extension } from '@codemirror/state';
import { ViewPlugin, type EditorView } from '@codemirror/view';
import { explanationIn } from './verdict-marks.ts';

interface Whereabouts {
  line: number;
  allowed: boolean;
  side: 'above' | 'below';
}

/** Null while there is no deciding line, or it is in view. */
function locate(view: EditorView): Whereabouts | null {
  const { state, scrollDOM } = view;
  const verdict = explanationIn(state)?.verdict;
  if (!verdict?.line || verdict.line > state.doc.lines) return null;
  const { line, allowed } = verdict;
  const block = view.lineBlockAt(state.doc.line(line).from);
  const { top, bottom } = scrollDOM.getBoundingClientRect();
  if (view.documentTop + block.bottom <= top) return { line, allowed, side: 'above' };
  return view.documentTop + block.top >= bottom ? { line, allowed, side: 'below' } : null;
}

/** Typing never scrolls the editor, so a button at its edge says where the deciding line went. */
export function decidingLinePointer(reveal: (line: number) => void): Extension {
  return ViewPlugin.define(
    (view) => {
      const button = document.createElement('button');
      button.type = 'button';
      button.hidden = true;
      view.dom.append(button);
      function write(where: Whereabouts | null): void {
        button.hidden = where === null;
        if (!where) return;
        const { line, allowed, side } = where;
        button.className = `small cm-deciding-pointer ${side}`;
        button.textContent = `${side === 'above' ? '↑' : '↓'} Line ${line} ${allowed ? 'allows' : 'blocks'} this URL`;
        button.onclick = (): void => reveal(line);
      }
      return {
        update: (): void => view.requestMeasure({ key: button, read: locate, write }),
        destroy: (): void => button.remove(),
      };
    },
    {
      eventObservers: {
        scroll(): void {
          this.update();
        },
      },
    },
  );
}
