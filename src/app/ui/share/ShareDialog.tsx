import { useState, type ReactNode } from 'react';
import { formatNumber } from '../../../core/base/text/words.ts';
import { writeCase } from '../../../core/documents/stored/case-file.ts';
import type { Case } from '../../../core/documents/stored/case.ts';
import { packLink } from '../../../core/documents/stored/link.ts';
import { describeLeftBehind, leftBehind, saveCase } from '../../commands/save-case.ts';
import { defineJob } from '../../state/job.ts';
import { Caution, Failure } from '../common/alerts.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Checkbox, TextField } from '../common/fields.tsx';
import { pageAddress } from '../common/page-address.ts';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { ReportDialog } from './ReportDialog.tsx';

/** Mail and chat programs begin to cut or refuse links at about this length. */
const SENDABLE_LENGTH = 8000;
/** Browsers refuse addresses of a million characters or so. */
const OPENABLE_LENGTH = 500_000;

const linkJob = defineJob(
  (state, isShown: boolean) =>
    isShown ? [state.draft, JSON.stringify(leftBehind(state, false))] : null,
  async (_, draft, left) => {
    const missing = JSON.parse(left) as Case['missing'];
    // A logo alone would make the link too long to send.
    const report = draft.report && { ...draft.report, logo: undefined };
    return pageAddress() + (await packLink(writeCase({ ...draft, report, missing }).json));
  },
);

function Link({ link }: { link: string }): ReactNode {
  const workbench = useWorkbench();
  const [label, setLabel] = useState('Copy link');
  async function copy(): Promise<void> {
    try {
      await workbench.device.copyText(link);
      setLabel('Copied');
    } catch {
      setLabel('Copy it by hand');
    }
  }
  return (
    <div className="field-row">
      <TextField
        label="Share link"
        className="mono"
        readOnly
        autoFocus
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <button
        type="button"
        className={link.length > SENDABLE_LENGTH ? undefined : 'primary'}
        aria-live="polite"
        onClick={() => void copy()}
      >
        {label}
      </button>
    </div>
  );
}

export default function ShareDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const [isReport, setIsReport] = useState(false);
  const { result, isStale, error } = useJob(linkJob, !isReport);
  const link = isStale ? null : result;
  const [withHistory, setWithHistory] = useState(true);
  const notInLink = useSelector((state) => describeLeftBehind(leftBehind(state, false)));
  const notInFile = useSelector((state) => describeLeftBehind(leftBehind(state, true)));
  const isTooLong = (link?.length ?? 0) > SENDABLE_LENGTH;

  if (isReport) return <ReportDialog onClose={onClose} />;
  return (
    <Dialog title="Share" onClose={onClose}>
      <h3>Link</h3>
      <p>
        The link contains the file, what it is compared with, your checks and the report’s details.
        No server sees them, but anyone with the link can.
      </p>
      {notInLink && <Caution>{notInLink}</Caution>}
      <Failure message={error} />
      {link && isTooLong && (
        <Caution>
          At {formatNumber(link.length)} characters, the link is too long to send by mail or chat.
          Send the case file instead.
        </Caution>
      )}
      {link && link.length <= OPENABLE_LENGTH && <Link link={link} />}
      <h3>Case file</h3>
      <p>
        It holds all that the link does, any site check and the report’s logo. “Open” reads it.
        Developers can run its checks with <code translate="no">robots-workbench verify</code>.
      </p>
      {notInFile && <Caution>{notInFile}</Caution>}
      <div className="row">
        <Checkbox checked={withHistory} onChange={setWithHistory}>
          With the draft’s earlier versions
        </Checkbox>
        <button
          type="button"
          className={isTooLong ? 'primary push-right' : 'push-right'}
          onClick={() => {
            onClose();
            void saveCase(workbench, withHistory);
          }}
        >
          Save case file
        </button>
      </div>
      <h3>Report for a client</h3>
      <div className="row">
        <span>What to fix, in plain words, with the lines to change.</span>
        <button type="button" className="push-right" onClick={() => setIsReport(true)}>
          Create report
        </button>
      </div>
    </Dialog>
  );
}
