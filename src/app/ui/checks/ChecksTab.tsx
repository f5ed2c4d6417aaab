import type { ReactNode } from 'react';
import { groupBy } from '../../../core/base/memo.ts';
import { lineRef, say } from '../../../core/base/text/message.ts';
import { clip, count, formatNumber, list } from '../../../core/base/text/words.ts';
import { locate, type Check, type CheckFailure } from '../../../core/effects/checks.ts';
import { isElsewhere } from '../../../core/robots/match/site.ts';
import { removeChecks } from '../../commands/checks.ts';
import { checksJob } from '../../state/jobs.ts';
import { Failure } from '../common/alerts.tsx';
import { CrossButton, SmallButton, TestLink } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { Sample } from '../common/Sample.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useSelector, useSite, useWorkbench } from '../hooks.ts';
import { AddCheck } from './AddCheck.tsx';
import './checks.css';

function headlineOf(total: number, failing: number): string {
  if (failing > 0)
    return `${formatNumber(failing)} of ${count(total, 'check')} ${failing === 1 ? 'fails' : 'fail'}`;
  return total === 1 ? 'The check passes' : `All ${formatNumber(total)} checks pass`;
}

function CheckItem({ check, failures }: { check: Check; failures?: CheckFailure[] }): ReactNode {
  const workbench = useWorkbench();
  const { url, agents, expect } = check;
  const site = useSite();
  const { host } = locate(url, '');
  const names = agents.map((agent) => clip(agent, 40));
  const fails = Boolean(failures?.length);
  return (
    <li>
      <span className={`verdict-word ${fails ? 'blocked' : 'allowed'}`}>
        {failures && <Icon name={fails ? 'cross' : 'check'} />}
        {failures && (fails ? 'Fails' : 'Passes')}
      </span>
      <div>
        <TestLink question={{ url, agent: failures?.[0]?.agent ?? agents[0] ?? '' }}>
          <code translate="no">{clip(url, 200)}</code>
        </TestLink>{' '}
        must be {expect} for {list(names, 6)}.
        {isElsewhere(host, site) && (
          <p className="fine-print">
            This tests your draft, but {clip(host, 60)} has its own robots.txt.
          </p>
        )}
        {[...groupBy(failures ?? [], ({ line }) => line)].map(([line, failed]) => (
          <p key={line}>
            <b>It is {expect === 'allowed' ? 'blocked' : 'allowed'}</b> for{' '}
            {list(failed.map(({ agent }) => clip(agent, 40)))}
            <Prose text={line === null ? ', as no rule blocks it' : say` by ${lineRef(line)}`} />.
          </p>
        ))}
      </div>
      <CrossButton
        label={`Remove the check of ${clip(url)}`}
        onClick={() => removeChecks(workbench, [check])}
      />
    </li>
  );
}

export default function ChecksTab(): ReactNode {
  const workbench = useWorkbench();
  const checks = useSelector((state) => state.draft.checks);
  const { result, isStale, error } = useJob(checksJob);
  const byOutcome = groupBy(checks, (check) => Boolean(result?.get(check)?.length));
  const failing = byOutcome.get(true) ?? [];
  const [shown, more] = useShowMore([...failing, ...(byOutcome.get(false) ?? [])], 20);
  const isKnown = checks.every((check) => result?.has(check));
  return (
    <>
      {checks.length === 0 ? (
        <p>
          A check tests an important URL on every edit, and again before you upload. Add one here,
          from the URL list or from the test panel.
        </p>
      ) : (
        <div className="stack" aria-busy={isStale}>
          <Failure message={error} />
          <div className="row">
            <p className="headline" aria-live="polite">
              {isKnown ? headlineOf(checks.length, failing.length) : 'Checking…'}
            </p>
            <SmallButton className="push-right" onClick={() => removeChecks(workbench, checks)}>
              Remove all
            </SmallButton>
          </div>
          <ul className="ruled checks" aria-label="Checks">
            {shown.map((check, index) => (
              <CheckItem key={index} check={check} failures={result?.get(check)} />
            ))}
          </ul>
          {more}
        </div>
      )}
      <AddCheck />
      {checks.length === 0 && (
        <Sample
          head={['URL', 'Must be', 'Result']}
          rows={[
            ['/pricing', 'allowed', 'It passes'],
            ['/cart', 'blocked', 'It fails after your edit'],
          ]}
        />
      )}
    </>
  );
}
