import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { describeProblem, isNote, type Problem } from '../../../core/problems/result.ts';
import { connectEditor } from '../../commands/connect-editor.ts';
import type { Editor } from '../../editor/editor.ts';
import type { Squiggle } from '../../editor/finding-marks.ts';
import { Guard } from '../common/alerts.tsx';
import { useListView, useSelector, useWorkbench } from '../hooks.ts';
import { useAudit } from '../problems/use-audit.ts';
import { ExampleBanner } from '../start/ExampleBanner.tsx';
import { StatusBar } from './StatusBar.tsx';
import './editor-help.css';
import './editor.css';

/** Until fresh results come, the editor moves its old marks along with the text. */
function Marks({ editor }: { editor: Editor }): null {
  const { audit, isStale } = useAudit();
  const showsNotes = useSelector((state) => state.showsNotes);
  const workbench = useWorkbench();
  useEffect(() => {
    if (!audit || isStale) return;
    const { lines } = workbench.getState().file;
    const marksOf = (problem: Problem): Squiggle[] =>
      problem.findings ??
      problem.lines
        .flatMap((number) => lines[number - 1] ?? [])
        .map(({ from, keyFrom, valueTo }) => ({
          severity: problem.severity,
          message: describeProblem(problem),
          from: from + keyFrom,
          to: from + valueTo,
        }));
    editor.showFindings(
      audit.problems.filter((problem) => showsNotes || !isNote(problem)).flatMap(marksOf),
    );
  }, [workbench, editor, audit, isStale, showsNotes]);

  const { result: view, isStale: isViewStale } = useListView();
  const isMoving = view !== null && isViewStale;
  useEffect(() => {
    if (!isMoving) editor.showCounts(view?.perLine ?? new Map());
  }, [editor, view, isMoving]);
  return null;
}

export function EditorPane(): ReactNode {
  const workbench = useWorkbench();
  const [editor, setEditor] = useState<Editor>();
  const loadCount = useSelector((state) => state.loadCount);
  const mount = useCallback(
    (parent: HTMLDivElement) => {
      const connection = connectEditor(workbench, parent);
      setEditor(connection.editor);
      return connection.disconnect;
    },
    [workbench],
  );
  return (
    <section className="editor-pane" id="editor-pane" aria-label="Editor">
      <ExampleBanner />
      <div key={loadCount} className="editor-host" translate="no" ref={mount} />
      <Guard>
        {editor && <Marks editor={editor} />}
        <StatusBar />
      </Guard>
    </section>
  );
}
