import Diff from '../common/Diff.tsx';
import { useState, type ReactNode } from 'react';
import { kindOfNonRobots } from '../../../core/formats/baseline.ts';
import { openLiveFile, type LiveFile } from '../../commands/live-file.ts';
import { defineJob } from '../../state/job.ts';
import { likelySite } from '../../state/site.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Failure } from '../common/Failure.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { LiveFileForm } from './LiveFileForm.tsx';
import { shellWord } from './shell-word.ts';

/** `live` is the site's text. */
const uploadJob = defineJob(
  ({ draft }, live: string) => [draft.text, live, draft.baseline.text],
  ({ workers }, draft, live, baseline) =>
    workers.analysis.run((jobs) => jobs.upload(draft, live, baseline)),
);

function Outcome({ live, onClose }: DialogProps & { live: LiveFile }): ReactNode {
  const workbench = useWorkbench();
  const { result, isStale, error } = useJob(uploadJob, live.text);
  const { text, baseline } = useSelector((state) => state.draft);
  if (!result || isStale)
    return error ? <Failure message={error} /> : <p className="muted">Comparing…</p>;
  const { isConfirmed, headline, details } = result;
  return (
    <>
      <p className={`headline ${isConfirmed ? 'confirmed' : 'warning-text'}`}>
        <Icon name={isConfirmed ? 'check' : 'warning'} /> {headline}
      </p>
      {details.map((detail, index) => (
        <p key={index}>
          <Prose text={detail} links={false} />
        </p>
      ))}
      <p className="fine-print">
        <Prose text={live.message} links={false} />{' '}
        {isConfirmed && 'Crawlers take about a day to notice.'}
      </p>
      {!isConfirmed && (
        <details>
          <summary>Text diff, from your draft to the live file</summary>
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
  const [live, setLive] = useState<LiveFile | null>(null);
  return (
    <Dialog title="Check the upload" onClose={onClose}>
      <p>
        This compares your draft with the file that the site serves now, sitemaps and delays
        included.
      </p>
      <LiveFileForm
        address={site ?? likelySite(workbench.getState())}
        verb="Check"
        startsAtOnce={site !== undefined}
        commandFor={(origin) => [
          'Or run this command, beside the file that you downloaded:',
          `robots-workbench compare --strict robots.txt ${shellWord(origin)}`,
        ]}
        onFile={setLive}
      />
      <div className="stack" aria-live="polite">
        {live && <Outcome live={live} onClose={onClose} />}
      </div>
    </Dialog>
  );
}
