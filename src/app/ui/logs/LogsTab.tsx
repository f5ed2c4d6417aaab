import type { ReactNode } from 'react';
import { describeUnverified, EVIDENCE_NOTE, PROXY_CAUTION } from '../../../core/logs/log-words.ts';
import { isBehindProxy } from '../../../core/logs/totals.ts';
import { addLogFiles, cancelLogs, takeOverLogs } from '../../commands/logs.ts';
import { isExample } from '../../state/example.ts';
import { evidenceJob } from '../../state/log-jobs.ts';
import { logsOf, type LoadedLogs } from '../../state/state.ts';
import { Caution } from '../common/Caution.tsx';
import { Failure } from '../common/Failure.tsx';
import { FileButton } from '../common/FileButton.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import './logs.css';
import { LogSources } from './LogSources.tsx';
import { ServerRule } from './ServerRule.tsx';
import { Suggestions } from './Suggestions.tsx';
import { VisitorTable } from './VisitorTable.tsx';

function LogProgress(): ReactNode {
  const workbench = useWorkbench();
  const percent = useSelector(({ logs, draft }) => logs.loading.get(draft.id)?.percent);
  if (percent === undefined) return null;
  return (
    <div className="row">
      <progress aria-label="Reading the logs" max={100} value={percent} />
      <span>Reading… {percent}%</span>
      <button type="button" className="small" onClick={() => cancelLogs(workbench)}>
        Cancel
      </button>
    </div>
  );
}

function Invitation(): ReactNode {
  const workbench = useWorkbench();
  const otherId = useSelector(({ logs }) => logs.loaded?.draftId);
  return (
    <>
      <p>
        Your server’s access logs show which crawlers came, which ignored the file, and where their
        requests go to waste.
      </p>
      <div className="row">
        <FileButton multiple onFiles={(files) => addLogFiles(workbench, files)}>
          Choose logs
        </FileButton>
        <span className="muted">or drop them on the page</span>
        {otherId && (
          <button type="button" className="link push-right" onClick={() => takeOverLogs(workbench)}>
            Use the logs of the other draft
          </button>
        )}
      </div>
      <p className="fine-print">
        It reads Apache, nginx, Caddy, Traefik, IIS, CloudFront, AWS load balancers and Cloudflare,
        gzipped or not, up to 20 GiB. Logs stay on this device and are not saved, and visitors’
        addresses are never kept.
      </p>
    </>
  );
}

function Findings({ logs }: { logs: LoadedLogs }): ReactNode {
  const { result, isStale, error } = useJob(evidenceJob);
  const baseline = useSelector(({ draft }) =>
    isExample(draft.baseline) ? 'your draft' : draft.baseline.label,
  );
  const hasFile = useSelector(({ draft }) => !isExample(draft));
  if (!result) return error ? <Failure message={error} /> : <p className="muted">Judging…</p>;
  if (result.length === 0) return <p className="muted">The logs have no requests for this host.</p>;
  const proxyCaution = isBehindProxy(result) && <Caution>{PROXY_CAUTION}</Caution>;
  if (!hasFile)
    return (
      <>
        <Caution>
          Your site’s robots.txt is needed to test these requests. The editor shows an example, so
          paste or open your own file.
        </Caution>
        {proxyCaution}
        <VisitorTable evidence={result} isTested={false} />
      </>
    );
  return (
    <>
      {proxyCaution}
      <div aria-busy={isStale}>
        <VisitorTable evidence={result} isTested />
      </div>
      <details className="fine-print">
        <summary>“Forbidden” goes by {baseline}. It is evidence, not proof.</summary>
        <p>{EVIDENCE_NOTE}</p>
        <p>“Draft saves” counts a crawler’s own requests that only the draft forbids.</p>
        <p>{describeUnverified(logs.listsDate)}</p>
      </details>
      <Suggestions />
      <ServerRule evidence={result} />
    </>
  );
}

export default function LogsTab(): ReactNode {
  const logs = useSelector(logsOf);
  const error = useSelector((state) => state.logs.error);
  return (
    <>
      <LogProgress />
      <Failure message={error} />
      {logs ? (
        <>
          <LogSources logs={logs} />
          <Findings logs={logs} />
        </>
      ) : (
        <Invitation />
      )}
    </>
  );
}
