import { useState, type ReactNode } from 'react';
import { failureOfSite } from '../../../core/evidence/site/fetch-robots.ts';
import { readResponse, siteThatAnswered } from '../../../core/evidence/site/site-response.ts';
import { originOf } from '../../../core/robots/match/site.ts';
import { liveFileIn, noteAnswer, type LiveFile } from '../../commands/live-file.ts';
import { hasBookmarksBar } from '../../fetch/server.ts';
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
  ({ draft }, live: LiveFile, before: string) => [draft.text, live, before],
  (workbench, draft, live, baseline) =>
    runOnFile(workbench, 'upload', draft, live.text, baseline, live.response),
);

/** `before` is what the draft was compared with until now. */
function Outcome({ live, before }: { live: LiveFile; before: string }): ReactNode {
  const { result, isStale, error } = useJob(uploadJob, live, before);
  const text = useSelector(({ draft }) => draft.text);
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
    </>
  );
}

export default function UploadDialog({ onClose }: DialogProps): ReactNode {
  const workbench = useWorkbench();
  const site = useSelector(({ draft }) => draft.site);
  // The site of a link or a case file is another's choice, so the user sees it first.
  const isReceived = useSelector(({ draft }) => draft.isReceived);
  const [live, setLive] = useState<LiveFile | null>(null);
  const [before] = useState(() => workbench.getState().draft.baseline.text);

  function take(file: LiveFile): void {
    noteAnswer(workbench, file.site, file);
    setLive(file);
  }

  async function ask(typed: string, signal: AbortSignal): Promise<void> {
    const response = await fetchResponse(typed, signal).catch((error: unknown) => {
      const failure = failureOfSite(error);
      if (failure) noteAnswer(workbench, originOf(typed), { failure });
      throw error;
    });
    if (readResponse(response).text === null)
      noteAnswer(workbench, siteThatAnswered(response), { response });
    take(liveFileIn(response));
  }

  return (
    <Dialog title="Check the upload" onClose={onClose}>
      <p className="muted">This compares your draft with the live robots.txt.</p>
      <LiveFileForm
        address={site ?? likelySite(workbench.getState())}
        verb="Check"
        startsAtOnce={site !== undefined && !isReceived}
        ask={ask}
        onFile={take}
        onRestart={() => setLive(null)}
        otherWay={(origin) => (
          <>
            <p>
              Or {hasBookmarksBar() && 'click the bookmarklet on your site, or '}run this command:
            </p>
            <pre translate="no" className="command">
              robots-workbench compare --strict robots.txt {shellWord(origin)}
            </pre>
          </>
        )}
      />
      <div className="stack" aria-live="polite">
        {live && <Outcome live={live} before={before} />}
      </div>
    </Dialog>
  );
}
