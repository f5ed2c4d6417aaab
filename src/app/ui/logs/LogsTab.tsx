import type { ReactNode } from 'react';
import { describeUnverified, EVIDENCE_NOTE, PROXY_CAUTION } from '../../../core/logs/log-words.ts';
import { takeFiles } from '../../commands/drop.ts';
import { cancelLogs, takeOverLogs } from '../../commands/logs.ts';
import { isExample } from '../../state/example.ts';
import { evidenceJob, logHostOf } from '../../state/log-jobs.ts';
import { logsOf, type LoadedLogs } from '../../state/state.ts';
import { Caution } from '../common/Caution.tsx';
import { Failure } from '../common/Failure.tsx';
import { FileButton } from '../common/FileButton.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { BotTable } from './BotTable.tsx';
import './logs.css';
import { LogSources } from './LogSources.tsx';
import { ServerRule } from './ServerRule.tsx';
import { Suggestions } from './Suggestions.tsx';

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
        Your server’s access logs show which bots visit, which ignore robots.txt, and where your
        crawl budget goes.
      </p>
      <div className="row">
        <FileButton multiple onFiles={(files) => takeFiles(workbench, files, 'log')}>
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
        Logs stay on this device and are not saved. Visitors’ IP addresses are never kept.
      </p>
      <details className="fine-print">
        <summary>Supported logs</summary>
        <p>
          Apache, nginx, Caddy, Traefik, IIS, CloudFront, AWS load balancers and Cloudflare. Plain
          or gzipped logs can total 20 GiB. Unpack a very large ZIP first.
        </p>
      </details>
    </>
  );
}

function Findings({ logs }: { logs: LoadedLogs }): ReactNode {
  const { result, isStale, error } = useJob(evidenceJob);
  const baseline = useSelector(({ draft }) =>
    isExample(draft.baseline) ? 'your draft' : draft.baseline.label,
  );
  const hasFile = useSelector(({ draft }) => !isExample(draft));
  const host = useSelector((state) => logHostOf(state, logs));
  if (!result) return error ? <Failure message={error} /> : <p className="muted">Testing…</p>;
  if (result.length === 0) return <p className="muted">The logs have no requests for this host.</p>;
  const isBehindProxy = logs.proxiedHosts.includes(logs.hitsByHost.has(host) ? host : '');
  const proxyCaution = isBehindProxy && <Caution>{PROXY_CAUTION}</Caution>;
  if (!hasFile)
    return (
      <>
        <Caution>
          Your site’s robots.txt is needed to test these requests. Paste or open it.
        </Caution>
        {proxyCaution}
        <BotTable evidence={result} isTested={false} />
      </>
    );
  return (
    <>
      {proxyCaution}
      <div aria-busy={isStale}>
        <BotTable evidence={result} isTested />
      </div>
      <details className="fine-print">
        <summary>Hits on blocked URLs are tested against {baseline}.</summary>
        <p>{EVIDENCE_NOTE}</p>
        <p>“Requests saved” counts a bot’s own requests that your edits would block.</p>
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
