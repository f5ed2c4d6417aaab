import type { ReactNode } from 'react';
import { present } from '../../../core/base/text/message.ts';
import { clip, inert } from '../../../core/base/text/words.ts';
import {
  cautionsOn,
  describeAccount,
  describeOtherHosts,
} from '../../../core/evidence/logs/log-words.ts';
import { isElsewhere } from '../../../core/robots/match/site.ts';
import { takeFiles } from '../../commands/drop.ts';
import { addAddressFiles, removeLogFile } from '../../commands/logs.ts';
import { updateDraft } from '../../state/drafts.ts';
import { logHostOf, logSummaryJob } from '../../state/jobs.ts';
import type { LoadedLogs } from '../../state/state.ts';
import { Caution, Cautions } from '../common/alerts.tsx';
import { CrossButton, FileButton } from '../common/buttons.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useSelector, useSite, useWorkbench } from '../hooks.ts';
import { Elsewhere } from '../site/Elsewhere.tsx';
import { formatDays } from './days.ts';

export function LogFiles({ logs: { files, contents } }: { logs: LoadedLogs }): ReactNode {
  const workbench = useWorkbench();
  return (
    <div className="log-files">
      <ul aria-label="Logs">
        {files.map((file) => {
          const log = contents.logs.find(({ account }) => account.name === file.name);
          const first = log?.days[0];
          return (
            <li key={file.name}>
              <span>
                <b translate="no">{inert(file.name)}</b>{' '}
                <span className="muted">
                  {first !== undefined && `${formatDays(first, log?.days.at(-1))}, `}
                  {log
                    ? describeAccount(log.account)
                    : 'is used for the logs that you add after it'}
                </span>
              </span>
              <CrossButton
                label={`Remove ${file.name}`}
                onClick={() => void removeLogFile(workbench, file)}
              />
            </li>
          );
        })}
      </ul>
      <div className="row">
        <FileButton multiple onFiles={(added) => takeFiles(workbench, added, 'log')}>
          Add logs
        </FileButton>
        <FileButton multiple onFiles={(added) => void addAddressFiles(workbench, added)}>
          Add newer bot IP ranges
        </FileButton>
      </div>
    </div>
  );
}

/** Whatever limits what the logs show. */
export function LogCautions({ logs }: { logs: LoadedLogs }): ReactNode {
  const workbench = useWorkbench();
  const { hosts, hitsByHost } = logs.contents;
  const host = useSelector(logHostOf);
  const otherHosts = describeOtherHosts(hitsByHost, host);
  const [onlyHost] = hosts;
  const site = useSite();
  const summary = useJob(logSummaryJob).result;
  const [cautions, more] = useShowMore(
    [
      ...present([summary?.proxies]),
      ...logs.contents.logs.flatMap(({ account }) => cautionsOn(account)),
    ],
    2,
  );
  return (
    <>
      <Cautions messages={cautions} />
      {more}
      {otherHosts && (
        <Caution>
          {otherHosts}{' '}
          <select
            aria-label="Host"
            value={host}
            onChange={({ target }) =>
              updateDraft(workbench, logs.draftId, { logHost: target.value })
            }
          >
            {!hosts.includes(host) && <option value={host}>Choose a host</option>}
            {hosts.map((name) => (
              <option key={name} value={name}>
                {inert(clip(name, 50))}
              </option>
            ))}
          </select>
        </Caution>
      )}
      {!otherHosts && onlyHost && isElsewhere(onlyHost, site) && (
        <Elsewhere what="The log" other={onlyHost} />
      )}
    </>
  );
}
