import type { ReactNode } from 'react';
import { AREA_STATES, type AreaResult, type Audit } from '../../../core/problems/result.ts';
import { showTab } from '../../commands/view.ts';
import { fetchingServer, hasBookmarksBar } from '../../fetch/server.ts';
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

/** Where a hosted page could not read the site's pages, this says what can. */
function OtherWays(): ReactNode {
  const server = fetchingServer();
  const hasCheck = useSelector((state) => lastCheckOf(state) !== null);
  if (server === 'local' || (server === null && hasCheck)) return null;
  return (
    <p className="muted">
      {server
        ? 'This page can read your home page, but not the others. To check them,'
        : 'A browser does not let this page read your site. To check its pages,'}{' '}
      {hasBookmarksBar() && (
        <>
          use{' '}
          <DialogButton className="link" dialog={LazySiteDialog}>
            the bookmarklet
          </DialogButton>
          , or{' '}
        </>
      )}
      install Robots Workbench on your computer.
    </p>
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
      {wasChecked && <OtherWays />}
      {wasChecked && <CheckButton>Check the site again</CheckButton>}
    </div>
  );
}
