import { lazy, Suspense, type ReactNode } from 'react';
import { takeFiles } from '../commands/drop.ts';
import type { Workbench } from '../state/workbench.ts';
import { Guard } from './common/alerts.tsx';
import { EditorPane } from './editor-pane/EditorPane.tsx';
import { Header } from './header/Header.tsx';
import { NoticeBar } from './header/NoticeBar.tsx';
import { useSelector, useWorkbench, WorkbenchContext } from './hooks.ts';
import { dropSecondClick, useFileDrop, useUndoKeys } from './page-input.ts';
import { Split } from './Split.tsx';
import { TestPanel } from './test-panel/TestPanel.tsx';
import { Tools } from './tools/Tools.tsx';
import { useKeptFocus } from './use-kept-focus.ts';

const LastCheckDialog = lazy(() => import('./share/LastCheckDialog.tsx'));
const ReviewDialog = lazy(() => import('./edits/ReviewDialog.tsx'));
const UploadDialog = lazy(() => import('./site/UploadDialog.tsx'));

export function App({ workbench }: { workbench: Workbench }): ReactNode {
  return (
    <WorkbenchContext value={workbench}>
      <Page />
    </WorkbenchContext>
  );
}

function Page(): ReactNode {
  const workbench = useWorkbench();
  const dropTarget = useFileDrop((files) => takeFiles(workbench, files));
  const pane = useSelector((state) => state.pane);
  const isWide = useSelector((state) => state.isWide);
  const lastCheck = useSelector((state) => state.lastCheck);
  const review = useSelector((state) => state.review);
  const isCheckingUpload = useSelector((state) => state.isCheckingUpload);
  useUndoKeys();
  useKeptFocus();
  return (
    <div
      className="app"
      data-pane={pane}
      data-wide={isWide}
      {...dropTarget}
      onClickCapture={dropSecondClick}
    >
      <Header />
      <Split
        left={<EditorPane />}
        right={
          <>
            <Guard>
              <TestPanel />
            </Guard>
            <Guard>
              <Tools />
            </Guard>
            <Guard>
              <NoticeBar />
            </Guard>
          </>
        }
      />
      <Guard>
        <Suspense>
          {lastCheck && <LastCheckDialog check={lastCheck} />}
          {review && (
            <ReviewDialog {...review} onClose={() => workbench.setState({ review: null })} />
          )}
          {isCheckingUpload && (
            <UploadDialog onClose={() => workbench.setState({ isCheckingUpload: false })} />
          )}
        </Suspense>
      </Guard>
    </div>
  );
}
