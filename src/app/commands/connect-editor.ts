import { Editor } from '../editor/editor.ts';
import { answerFor } from '../state/answer.ts';
import { isExample } from '../state/example.ts';
import { keepVersion, takeText } from '../state/history.ts';
import { fail } from '../state/notices.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { asNewFile } from './baseline.ts';
import { scrollToDecidingLine } from './view.ts';

/** Puts the editor on the page and keeps it in step with the state. */
export function connectEditor(
  workbench: Workbench,
  parent: HTMLElement,
): { editor: Editor; disconnect: () => void } {
  const { file, loadCount } = workbench.getState();
  // Between the loading of another draft and this editor's removal, it has the wrong text.
  const isCurrent = (): boolean => workbench.getState().loadCount === loadCount;
  const editor = new Editor(parent, file, {
    onFile: (edited) => isCurrent() && takeText(workbench, edited),
    onTypingLine: (typingLine) => workbench.setState({ typingLine }),
    onPasteWhole(text) {
      keepVersion(workbench, 'Before a paste');
      return asNewFile(workbench, text, 'the original that you pasted');
    },
    isPlaceholder: (text) => isExample({ text }),
    onTooLarge: () =>
      fail(workbench, 'That would take the text past the limit of 5 MiB, so it was left out.'),
  });
  workbench.editor = editor;

  function follow({ draft: { agent, url } }: State, previous?: State): void {
    if ((agent === previous?.draft.agent && url === previous.draft.url) || !isCurrent()) return;
    editor.explainWith((revision) => {
      const answer = answerFor(revision, agent, url);
      return answer.kind === 'judged' ? answer.explanation : null;
    });
    scrollToDecidingLine(workbench, 'scrollTo');
  }
  follow(workbench.getState());
  const unsubscribe = workbench.subscribe(follow);

  function disconnect(): void {
    unsubscribe();
    workbench.editor = null;
    editor.destroy();
  }
  return { editor, disconnect };
}
