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
import { LazyGuidedStart } from './start/lazy-dialogs.ts';
import { TestPanel } from './test-panel/TestPanel.tsx';
import { Tools } from './tools/Tools.tsx';
import { useKeptFocus } from './use-kept-focus.ts';
import { useAboveKeyboard } from './use-keyboard.ts';

const InstallDialog = lazy(() => import('./install/InstallDialog.tsx'));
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
  const dialog = useSelector((state) => state.dialog);
  const close = (): void => workbench.setState({ dialog: null });
  const aboveKeyboard = useAboveKeyboard();
  useUndoKeys();
  useKeptFocus();
  return (
    <div
      className="app"
      data-pane={pane}
      data-wide={isWide}
      data-keyboard={Boolean(aboveKeyboard)}
      style={aboveKeyboard}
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
          {dialog?.kind === 'upload' && <UploadDialog onClose={close} />}
          {dialog?.kind === 'guided' && <LazyGuidedStart onClose={close} />}
          {dialog?.kind === 'install' && <InstallDialog text={dialog.text} onClose={close} />}
        </Suspense>
      </Guard>
    </div>
  );
}
