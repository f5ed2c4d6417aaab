import { lazy, Suspense, type ReactNode } from 'react';
import type { Message } from '../../../core/base/text/message.ts';
import {
  describeDoubt,
  describeOtherChanges,
  describeOwnUrls,
  headlineOfChanges,
} from '../../../core/effects/changes/change-words.ts';
import { showUploadCheck } from '../../commands/view.ts';
import { changesJob } from '../../state/jobs.ts';
import { Failure } from '../common/alerts.tsx';
import { SmallButton } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Prose } from '../common/Prose.tsx';
import { DialogButton, type DialogProps } from '../common/use-dialog.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { BaselineDialog } from './BaselineDialog.tsx';
import { ChangeTable } from './ChangeTable.tsx';
import './changes.css';

const Diff = lazy(() => import('../common/Diff.tsx'));

function DiffDialog({ onClose }: DialogProps): ReactNode {
  const { baseline, text } = useSelector((state) => state.draft);
  return (
    <Dialog title="Changes to the text" wide onClose={onClose}>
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
          Show the diff
        </DialogButton>
        <SmallButton aria-haspopup="dialog" onClick={() => showUploadCheck(workbench)}>
          Check the upload
        </SmallButton>
      </div>
    </div>
  );
}

function Notes({ title, notes }: { title: string; notes: Message[] }): ReactNode {
  const [shown, more] = useShowMore(notes, 8);
  if (notes.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul className="ruled" aria-label={title}>
        {shown.map((note, index) => (
          <li key={index}>
            <Prose text={note} />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export default function ChangesTab(): ReactNode {
  const { result, isStale, error } = useJob(changesJob);
  return (
    <>
      <Failure message={error} />
      {result && result.listSize > 0 && (
        <p className="own-urls" aria-busy={isStale}>
          {describeOwnUrls(result)}
        </p>
      )}
      <h2 className="headline" aria-busy={isStale}>
        {result ? headlineOfChanges(result) : !error && 'Comparing…'}
      </h2>
      <BaselineRow />
      {result && (
        <div className="stack" aria-busy={isStale}>
          {result.result === 'same' && (
            <p className="muted">
              Every possible URL was checked, and none is newly blocked or allowed.
            </p>
          )}
          <ChangeTable report={result} />
          <Notes title="Settings" notes={describeOtherChanges(result, 'present')} />
          <Notes title="Too complex to check" notes={result.doubts.map(describeDoubt)} />
        </div>
      )}
    </>
  );
}
