import { useState, type ReactNode } from 'react';
import { ignoresRobotsTxt } from '../../../core/advice/server-rules/offenders.ts';
import { say } from '../../../core/base/text/message.ts';
import { clip, count, formatNumber, inert, list } from '../../../core/base/text/words.ts';
import { spanOf } from '../../../core/evidence/logs/activity.ts';
import { takeFiles } from '../../commands/drop.ts';
import { copyFiles } from '../../commands/file-sync.ts';
import { cancelLoading } from '../../commands/loading.ts';
import { findDraft, keepDraft, titleOf } from '../../state/drafts.ts';
import { isExample } from '../../state/example.ts';
import { auditJob, chosenCrawlerName } from '../../state/jobs.ts';
import { evidenceJob } from '../../state/log-jobs.ts';
import { isRestoringLogs, type LoadedLogs } from '../../state/state.ts';
import { Caution, Cautions, Failure } from '../common/alerts.tsx';
import { FileButton, LinkButton, SmallButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { ProgressRow } from '../common/ProgressRow.tsx';
import { Sample } from '../common/Sample.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { BotTable } from './BotTable.tsx';
import { Budget } from './Budget.tsx';
import { formatDays } from './days.ts';
import { Figures } from './Figures.tsx';
import { LogCautions, LogFiles } from './LogSources.tsx';
import './logs.css';

function LogProgress(): ReactNode {
  const workbench = useWorkbench();
  const id = useSelector(({ draft }) => draft.id);
  const loading = useSelector(({ logs }) => logs.loading.get(id));
  if (!loading) return null;
  if (loading.isRestoring) return <p className="muted">Opening your saved logs…</p>;
  return (
    <ProgressRow
      label="Reading the logs"
      percent={loading.progress}
      onCancel={() => cancelLoading(workbench, 'logs', id)}
    >
      Reading… {loading.progress}%
    </ProgressRow>
  );
}

function Invitation(): ReactNode {
  const workbench = useWorkbench();
  const other = useSelector((state) =>
    state.lastLogsId === state.draft.id ? undefined : findDraft(state, state.lastLogsId ?? ''),
  );
  return (
    <section className="card stack invitation">
      <p>
        Your server’s access logs show which bots visit, what your server answers them, and where
        your crawl budget goes.
      </p>
      <div className="row">
        <FileButton multiple onFiles={(files) => takeFiles(workbench, files, 'log')}>
          Choose logs
        </FileButton>
        <span className="muted">or drop them on the page</span>
        {other?.deletedAt === null && (
          <LinkButton
            className="push-right"
            onClick={() => copyFiles(workbench, 'logs', other.id, keepDraft(workbench))}
          >
            Use the logs of “{clip(titleOf(other), 30)}”
          </LinkButton>
        )}
      </div>
      <p className="fine-print">
        Logs stay on this device. Their totals are saved with the draft, without visitors’ IP
        addresses.
      </p>
      <Sample
        head={['URL pattern', 'Requests', 'What it is']}
        rows={[
          ['/product/{name}', '24%', 'Pages'],
          ['/{category}?sort=', '41%', 'Sorted copies'],
        ]}
      />
      <p className="fine-print">
        Your host’s control panel has them, often as “Raw access” or “Logs”. On your own server,
        look in <code translate="no">/var/log/nginx</code> or{' '}
        <code translate="no">/var/log/apache2</code>.
      </p>
      <details className="fine-print">
        <summary>Supported logs</summary>
        <p>
          Apache, nginx, Caddy, Traefik, IIS, CloudFront, AWS load balancers and Cloudflare. Plain
          or gzipped logs can total 20 GiB. Unpack a very large ZIP first.
        </p>
      </details>
    </section>
  );
}

/** A server that turns crawlers away matters more than any crawl budget. */
function ServerProblems(): ReactNode {
  const problems = useJob(auditJob).result?.problems.filter(
    ({ code, severity }) =>
      ['crawler-refused', 'robots-status'].includes(code) && severity === 'error',
  );
  return (
    <Cautions
      isRisk
      messages={problems?.map(({ title, message }) => say`${title}. ${message}`) ?? []}
    />
  );
}

function Activity({ logs }: { logs: LoadedLogs }): ReactNode {
  const { result: bots, isStale, error } = useJob(evidenceJob);
  const agent = useSelector(chosenCrawlerName);
  const hasFile = useSelector(({ draft }) => !isExample(draft));
  const [wantsAll, setWantsAll] = useState(false);
  const [showsFiles, setShowsFiles] = useState(false);
  const bot = bots?.find(({ name }) => name.toLowerCase() === agent.toLowerCase());
  const judged = bot?.judged;
  const showsAll = Boolean(bots?.length) && (wantsAll || !judged);
  const botCount = bots?.filter((each) => each.judged).length ?? 0;
  const span = spanOf(bots ?? []);
  const ignoring = hasFile ? (bots ?? []).filter(ignoresRobotsTxt) : [];
  return (
    <>
      <ServerProblems />
      <LogCautions logs={logs} />
      {!hasFile && (
        <Caution>
          Your site’s robots.txt is needed to test these requests. Paste or open it.
        </Caution>
      )}
      <section className="card log-card" aria-busy={isStale}>
        <div className="row">
          <h2>
            {showsAll || !judged ? (
              'Bot activity'
            ) : (
              <>
                <span translate="no">{clip(agent, 40)}</span> made{' '}
                {count(judged.own.hits, 'request')}
              </>
            )}
            {span && `, ${formatDays(...span)}`}
          </h2>
          <div className="row push-right">
            {judged && (
              <SmallButton onClick={() => setWantsAll(!wantsAll)}>
                {wantsAll
                  ? `Back to ${clip(agent, 20)}`
                  : `All ${botCount > 1 ? formatNumber(botCount) : ''} bots`}
              </SmallButton>
            )}
            <SmallButton aria-expanded={showsFiles} onClick={() => setShowsFiles(!showsFiles)}>
              {count(logs.files.length, 'file')} <Icon name="chevron" />
            </SmallButton>
          </div>
        </div>
        {showsFiles && <LogFiles logs={logs} />}
        {!bots && (error ? <Failure message={error} /> : <p className="muted">Testing…</p>)}
        {bots && !judged && (
          <p className="muted">
            The logs have no requests{' '}
            {bots.length > 0 ? `from ${clip(agent, 40)}` : 'for this host'}.
          </p>
        )}
        {bots && showsAll && (
          <BotTable bots={bots} isTested={hasFile} onChosen={() => setWantsAll(false)} />
        )}
        {judged && !showsAll && (
          <Figures
            bot={bot}
            judged={judged}
            span={span}
            logged={logs.contents.logs.flatMap(({ days }) => days)}
          />
        )}
        {!showsAll && ignoring.length > 0 && (
          <p className="ignoring">
            <Icon name="warning" />{' '}
            <LinkButton onClick={() => setWantsAll(true)}>
              {list(
                ignoring.map(({ name }) => inert(clip(name, 30))),
                2,
              )}{' '}
              {ignoring.length === 1 ? 'seems' : 'seem'} to ignore your robots.txt
            </LinkButton>
          </p>
        )}
      </section>
      {judged && judged.own.hits > 0 && !showsAll && (
        <Budget key={agent} agent={agent} logs={logs} hasFile={hasFile} />
      )}
    </>
  );
}

export default function LogsTab(): ReactNode {
  const loaded = useSelector(({ logs }) => logs.loaded);
  const error = useSelector(({ logs }) => logs.error);
  const isUnsaved = useSelector(({ logs, draft }) => logs.unsaved.has(draft.id));
  const isRestoring = useSelector(isRestoringLogs);
  return (
    <>
      <LogProgress />
      <Failure message={error} />
      {isUnsaved && (
        <Caution>
          Your latest changes to these logs are not saved, so a reload will undo them. Browser
          storage is unavailable, or has no room for them.
        </Caution>
      )}
      {loaded ? <Activity logs={loaded} /> : !isRestoring && <Invitation />}
    </>
  );
}
