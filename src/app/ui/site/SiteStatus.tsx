import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/base/text/words.ts';
import type { Progress } from '../../../core/evidence/site/check-site.ts';
import { latestCheckOf, type SiteCheck } from '../../../core/evidence/site/site-check.ts';
import { hostOf } from '../../../core/robots/match/url.ts';
import { localFetchPath } from '../../fetch/local-server.ts';
import { liveSiteOf } from '../../state/live-site.ts';
import { warn } from '../../state/notices.ts';
import type { State } from '../../state/state.ts';
import { LinkButton } from '../common/buttons.tsx';
import { Waiting } from '../common/ProgressRow.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { useSiteCheck } from './use-site-check.tsx';

function describe(progress: Progress): string {
  if (progress.step === 'robots') return 'Checking the live site…';
  const what = progress.step === 'sitemaps' ? 'Reading sitemaps' : 'Checking pages';
  return `${what}: ${formatNumber(progress.done)} of ${formatNumber(progress.total)}`;
}

export function SiteProgress(): ReactNode {
  const { run, progress } = useSelector(liveSiteOf);
  const workbench = useWorkbench();
  function cancel(): void {
    run?.abort();
    warn(workbench, 'The check was cancelled, so its sitemaps and pages are not in the results.');
  }
  return run && progress && <Waiting words={describe(progress)} onCancel={cancel} />;
}

function lastCheck({ draft: { site }, list }: State): SiteCheck | null {
  return latestCheckOf(list.loaded?.contents.siteChecks, hostOf(site ?? ''));
}

/** Null before a first check. A misplaced file is looked for again, or it would seem fixed. */
export function checkedAddress(state: State): string | null {
  const check = lastCheck(state);
  return check && check.origin + (URL.parse(check.misplaced ?? '')?.pathname ?? '');
}

export function CheckAgain(): ReactNode {
  const address = useSelector(checkedAddress);
  // A firewall that was tested is tested again, or a refusal would seem to have ended.
  const hasProbes = useSelector((state) => Boolean(lastCheck(state)?.probes.length));
  const isRunning = useSelector((state) => liveSiteOf(state).run !== undefined);
  const { check, dialog } = useSiteCheck();
  const options = { isForOpenDraft: true, asCrawlers: hasProbes && Boolean(localFetchPath()) };
  return (
    <>
      {address && (
        <LinkButton disabled={isRunning} onClick={() => check(address, options)}>
          Check the site again
        </LinkButton>
      )}
      {dialog}
    </>
  );
}
