import { useState, type ReactNode } from 'react';
import { kindOfNonRobots } from '../../../core/robots/syntax/content-kind.ts';
import { liveFileIn, openLiveFile, type LiveFile } from '../../commands/live-file.ts';
import { defineJob } from '../../state/job.ts';
import { runOnFile } from '../../state/jobs.ts';
import { likelySite } from '../../state/snapshot.ts';
import { Failure } from '../common/alerts.tsx';
import { Dialog } from '../common/Dialog.tsx';
import Diff from '../common/Diff.tsx';
import { Icon } from '../common/Icon.tsx';
import { Paragraphs, Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { fetchResponse, LiveFileForm } from './LiveFileForm.tsx';

/** A host may hold characters that a shell would act on. */
export function shellWord(text: string): string {
  return /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

const uploadJob = defineJob(
  ({ draft }, live: LiveFile) => [draft.text, live, draft.baseline.text],
  (workbench, draft, live, baseline) =>
    runOnFile(workbench, 'upload', draft, live.text, baseline, live.response),
);

function Outcome({ live, onClose }: DialogProps & { live: LiveFile }): ReactNode {
  const workbench = useWorkbench();
  const { result, isStale, error } = useJob(uploadJob, live);
  const { text, baseline } = useSelector((state) => state.draft);
  if (!result || isStale)
    return error ? <Failure message={error} /> : <p className="muted">Comparing…</p>;
  const { isConfirmed, headline, details } = result;
  return (
    <>
      <p className={`headline ${isConfirmed ? 'confirmed' : 'warning-text'}`}>
        <Icon name={isConfirmed ? 'check' : 'warning'} /> {headline}
      </p>
      <Paragraphs messages={details} links={false} />
      <p className="fine-print">
        <Prose text={live.message} links={false} />{' '}
        {isConfirmed && 'Crawlers take about a day to notice.'}
      </p>
      {!isConfirmed && (
        <details>
          <summary>Show the lines that are different</summary>
          <Diff before={text} after={live.text} />
        </details>
      )}
      {isConfirmed && baseline.text !== live.text && !kindOfNonRobots(live.text) && (
        <div>
          <button
            type="button"
            onClick={() => {
              onClose();
              openLiveFile(workbench, { ...live, message: '' }, 'baseline');
            }}
          >
            Compare further edits with this file
          </button>
        </div>
      )}
    </>
  );
}

export default function UploadDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const site = useSelector(({ draft }) => draft.site);
  // The site of a link or a case file is another's choice, so the user sees it first.
  const isReceived = useSelector(({ draft }) => draft.isReceived);
  const [live, setLive] = useState<LiveFile | null>(null);
  return (
    <Dialog title="Check the upload" onClose={onClose}>
      <p className="muted">This compares your draft with the live robots.txt.</p>
      <LiveFileForm
        address={site ?? likelySite(workbench.getState())}
        verb="Check"
        startsAtOnce={site !== undefined && !isReceived}
        ask={async (typed, signal) => setLive(liveFileIn(await fetchResponse(typed, signal)))}
        onFile={setLive}
        onRestart={() => setLive(null)}
        otherWay={(origin) => (
          <>
            <p>Or click the bookmarklet on your site, or run this command:</p>
            <pre translate="no" className="command">
              robots-workbench compare --strict robots.txt {shellWord(origin)}
            </pre>
          </>
        )}
      />
      <div className="stack" aria-live="polite">
        {live && <Outcome live={live} onClose={onClose} />}
      </div>
    </Dialog>
  );
}
