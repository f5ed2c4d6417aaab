import type { Editor } from '../../editor/editor.ts';
import { useWorkbench } from '../../store/workbench.ts';

/** The page's one editor, for the panels that point at its lines or edit its text. */
export const editorHandle: { current: Editor | null } = { current: null };

export function scrollToDecidingLine(): void {
  const { answer } = useWorkbench.getState();
  const line = answer.kind === 'judged' ? answer.explanation.verdict.line : null;
  if (line !== null) editorHandle.current?.scrollTo(line);
}
