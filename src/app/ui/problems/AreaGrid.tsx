import type { ReactNode } from 'react';
import { AREA_STATES, type AreaResult, type Audit } from '../../../core/problems/result.ts';
import { showTab } from '../../commands/view.ts';
import { hasBookmarksBar } from '../../fetch/bookmarklet.ts';
import { fetchingServer } from '../../fetch/server.ts';
import { lastCheckOf } from '../../state/live-site.ts';
import { LinkButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { DialogButton } from '../common/use-dialog.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { CheckButton } from '../site/SiteStatus.tsx';
import { LazySiteDialog } from '../start/lazy-dialogs.ts';

const ICONS = {
  passed: 'clear',
  error: 'error',
  warning: 'warning',
  partial: 'partial',
  unchecked: 'unchecked',
  inapplicable: 'inapplicable',
} as const;

/** The one step that checks an area. */
function Step({ step }: Required<Pick<AreaResult, 'step'>>): ReactNode {
  const workbench = useWorkbench();
  // Only the local server can make a request under a crawler's name.
  const canProbe = useSelector(
    (state) => lastCheckOf(state) !== null && fetchingServer() === 'local',
  );
  if (step === 'site') return <CheckButton>Check the site</CheckButton>;
  if (step === 'firewall' && canProbe)
    return <CheckButton asCrawlers>Test for a firewall</CheckButton>;
  return (
    <LinkButton onClick={() => showTab(workbench, step === 'list' ? 'urlList' : 'logs')}>
      {step === 'list' ? 'Add URLs' : 'Add logs'}
    </LinkButton>
  );
}

export function AreaGrid({ audit, isStale }: { audit: Audit; isStale: boolean }): ReactNode {
  const cautions = audit.gaps
    // The check's progress has a row of its own, and the headline or an error names a text that is no robots.txt.
    .filter(({ source, state }) => source !== 'site' || state !== 'reading')
    .filter(
      ({ source, state }) =>
        source !== 'file' || state !== 'failed' || audit.placeholder === 'empty',
    )
    .flatMap((gap) => gap.cautions);
  const wasChecked = useSelector((state) =>
    Boolean(lastCheckOf(state) ?? state.draft.baseline.liveState),
  );
  const [shown, more] = useShowMore(cautions, 2);
  return (
    <div className="areas" role="group" aria-label="What was checked" aria-busy={isStale}>
      <dl>
        {audit.areas.map(({ area, title, state, summary, step }) => {
          // An icon alone is enough only where the words that follow say the same.
          const isNamed = state === 'partial' || state === 'unchecked';
          return (
            <div key={area} className={state}>
              <dt>
                <Icon name={ICONS[state]} />
                {title}
              </dt>
              <dd className="muted">
                <span className={isNamed ? undefined : 'visually-hidden'}>
                  {AREA_STATES[state]}.{' '}
                </span>
                {summary}
                {summary && step && '. '}
                {step && <Step step={step} />}
              </dd>
            </div>
          );
        })}
      </dl>
      {shown.map((caution, index) => (
        <p key={index} className="partial">
          <Icon name="warning" /> <Prose text={caution} />
        </p>
      ))}
      {more}
      {wasChecked && fetchingServer() === 'relay' && (
        <p className="muted">
          The relay reads no page but your home page. To check the others,{' '}
          {hasBookmarksBar() && (
            <>
              use{' '}
              <DialogButton className="link" dialog={LazySiteDialog}>
                the bookmarklet
              </DialogButton>
              , or{' '}
            </>
          )}
          run <code translate="no">robots-workbench open</code> on a computer.
        </p>
      )}
      {wasChecked && <CheckButton>Check the site again</CheckButton>}
    </div>
  );
}
