import type { ReactNode } from 'react';
import { isElsewhere } from '../../../core/formats/site.ts';
import { cautionsOn, describeAccount, describeOtherHosts } from '../../../core/logs/log-words.ts';
import { inert } from '../../../core/text/inert.ts';
import { clip, count, formatNumber, list } from '../../../core/text/words.ts';
import { takeFiles } from '../../commands/drop.ts';
import { chooseLogHost, readLogsAgain } from '../../commands/logs.ts';
import { logHostOf } from '../../state/log-jobs.ts';
import type { LoadedLogs } from '../../state/state.ts';
import type { LogInput } from '../../workers/logs.ts';
import { Caution, Cautions } from '../common/Caution.tsx';
import { FileButton } from '../common/FileButton.tsx';
import { Icon } from '../common/Icon.tsx';
import { useSelector, useSite, useWorkbench } from '../hooks.ts';
import { Elsewhere } from '../site/Elsewhere.tsx';

const MAX_HOST_CHOICES = 100;

export function LogSources({ logs }: { logs: LoadedLogs }): ReactNode {
  const workbench = useWorkbench();
  const { accounts, files, addressFiles, hosts, hitsByHost } = logs;
  const host = useSelector((state) => logHostOf(state, logs));
  const otherHosts = describeOtherHosts(hitsByHost, host);
  const change = (changes: Partial<LogInput>): void => void readLogsAgain(workbench, changes);
  const lines = accounts.reduce((sum, account) => sum + account.lines, 0);
  const skipped = accounts
    .flatMap((account) => account.skipped)
    .reduce((sum, reason) => sum + reason.count, 0);
  const [onlyHost] = hosts;
  const site = useSite();
  return (
    <>
      <details className="log-sources">
        <summary>
          {count(lines, 'line')} from{' '}
          {accounts.length === 1
            ? clip(accounts[0]?.name ?? '', 50)
            : count(accounts.length, 'log')}
          {skipped > 0 && `, and ${formatNumber(skipped)} skipped`}
        </summary>
        <ul className="ruled" aria-label="Logs">
          {accounts.map((account, index) => (
            <li key={index} className="row">
              <span>
                <b translate="no">{account.name}</b>: {describeAccount(account)}
              </span>
              <button
                type="button"
                className="bare push-right"
                aria-label={`Remove ${account.name}`}
                onClick={() => change({ files: files.toSpliced(index, 1) })}
              >
                <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
        <div className="row">
          <FileButton multiple onFiles={(added) => takeFiles(workbench, added, 'log')}>
            Add logs
          </FileButton>
          <FileButton
            multiple
            onFiles={(added) => change({ addressFiles: [...addressFiles, ...added] })}
          >
            Add newer bot IP ranges
          </FileButton>
          {addressFiles.length > 0 && (
            <span className="fine-print">With {list(addressFiles.map(({ name }) => name))}.</span>
          )}
        </div>
      </details>
      <Cautions messages={accounts.flatMap(cautionsOn).slice(0, 5)} />
      {otherHosts && (
        <Caution>
          {otherHosts}{' '}
          <select
            aria-label="Host"
            value={host}
            onChange={({ target }) => chooseLogHost(workbench, target.value)}
          >
            {!hosts.includes(host) && <option value={host}>Choose a host</option>}
            {hosts
              .filter((name, index) => index < MAX_HOST_CHOICES || name === host)
              .map((name) => (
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
