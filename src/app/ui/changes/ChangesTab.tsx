import { lazy, Suspense, type ReactNode } from 'react';
import { showUploadCheck } from '../../commands/view.ts';
import { changesJob } from '../../state/jobs.ts';
import { Dialog } from '../common/Dialog.tsx';
import { DialogButton } from '../common/DialogButton.tsx';
import { Failure } from '../common/Failure.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { BaselineDialog } from './BaselineDialog.tsx';
import { ChangeSummary, Details } from './ChangeDetails.tsx';
import './changes.css';
import { ListChanges } from './ListChanges.tsx';

const Diff = lazy(() => import('../common/Diff.tsx'));

function DiffDialog({ onClose }: DialogProps): ReactNode {
  const { baseline, text } = useSelector((state) => state.draft);
  return (
    <Dialog title="Text diff" wide onClose={onClose}>
      <p className="muted">From {baseline.label} to your draft.</p>
      <Suspense>
        <Diff before={baseline.text} after={text} />
      </Suspense>
    </Dialog>
  );
}

function BaselineRow(): ReactNode {
  const workbench = useWorkbench();
  const label = useSelector((state) => state.draft.baseline.label);
  return (
    <div className="row">
      <span className="muted">Compared with {label}.</span>
      <div className="row push-right">
        <DialogButton className="small" dialog={BaselineDialog}>
          Set the live file
        </DialogButton>
        <DialogButton className="small" dialog={DiffDialog}>
          Text diff
        </DialogButton>
        <button
          type="button"
          className="small"
          aria-haspopup="dialog"
          onClick={() => showUploadCheck(workbench)}
        >
          Check the upload
        </button>
      </div>
    </div>
  );
}

export default function ChangesTab(): ReactNode {
  const { result, isStale, error } = useJob(changesJob);
  return (
    <>
      <Failure message={error} />
      <div className="stack" aria-busy={isStale}>
        {result ? <ChangeSummary report={result} /> : !error && <p className="muted">Comparing…</p>}
        <ListChanges />
      </div>
      <BaselineRow />
      <div className="stack" aria-busy={isStale}>
        {result && <Details report={result} />}
      </div>
    </>
  );
}
