import type { ReactNode } from 'react';
import { latestCheckOf, type SiteCheck } from '../../../core/evidence/site/site-check.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { localFetchPath } from '../../fetch/local-server.ts';
import { liveSiteOf } from '../../state/live-site.ts';
import type { State } from '../../state/state.ts';
import { LinkButton } from '../common/buttons.tsx';
import { useSelector } from '../hooks.ts';
import { useSiteCheck } from './use-site-check.tsx';

function lastCheck({ draft: { site }, list }: State): SiteCheck | undefined {
  return latestCheckOf(list.loaded?.contents.siteChecks, hostOf(site ?? ''));
}

/** Undefined before a first check. A misplaced file is looked for again, or it would seem fixed. */
function checkedAddress(state: State): string | undefined {
  const check = lastCheck(state);
  return check && check.origin + (URL.parse(check.misplaced ?? '')?.pathname ?? '');
}

export function CheckAgain(): ReactNode {
  const address = useSelector(checkedAddress);
  const hasProbes = useSelector((state) => Boolean(lastCheck(state)?.probes.length));
  const isRunning = useSelector((state) => liveSiteOf(state).run !== undefined);
  const { check, dialog } = useSiteCheck();
  const link = (label: string, asCrawlers: boolean): ReactNode => (
    <LinkButton
      disabled={isRunning}
      onClick={() => address && check(address, { isForOpenDraft: true, asCrawlers })}
    >
      {label}
    </LinkButton>
  );
  return (
    <>
      {address && (
        <p className="row">
          {!hasProbes && (
            <span className="muted">A firewall that refuses only crawlers was not tested for.</span>
          )}
          {link('Check the site again', false)}
          {localFetchPath() && link('Test for a firewall', true)}
        </p>
      )}
      {dialog}
    </>
  );
}
