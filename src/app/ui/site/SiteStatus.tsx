import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/base/text/words.ts';
import type { Progress } from '../../../core/evidence/site/check-site.ts';
import { requestsFor } from '../../../core/evidence/site/site-check.ts';
import { fetchingServer } from '../../fetch/server.ts';
import { lastCheckOf, liveSiteOf } from '../../state/live-site.ts';
import { LinkButton } from '../common/buttons.tsx';
import { Waiting } from '../common/ProgressRow.tsx';
import { useSelector } from '../hooks.ts';
import { useSiteCheck } from './use-site-check.tsx';

function describe(progress: Progress): string {
  if (progress.step === 'robots') return 'Checking the live site…';
  const what = progress.step === 'sitemaps' ? 'Reading sitemaps' : 'Checking pages';
  return `${what}: ${formatNumber(progress.done)} of ${formatNumber(progress.total)}`;
}

export function SiteProgress(): ReactNode {
  const { run, progress } = useSelector(liveSiteOf);
  return run && progress && <Waiting words={describe(progress)} onCancel={() => run.abort()} />;
}

/** Checks the open draft's site. It asks for the address where there is none, or where another person chose it. */
export function CheckButton({
  asCrawlers,
  children,
}: {
  asCrawlers?: boolean;
  children: ReactNode;
}): ReactNode {
  const site = useSelector(({ draft }) => (draft.isReceived ? undefined : draft.site));
  // A firewall that was tested is tested again, so that a refusal can end.
  const hasProbes = useSelector((state) => requestsFor(lastCheckOf(state), 'probe').length > 0);
  const isRunning = useSelector((state) => liveSiteOf(state).run !== undefined);
  const { ask, check, dialog } = useSiteCheck();
  const options = {
    isForOpenDraft: true,
    asCrawlers: (asCrawlers || hasProbes) && fetchingServer() === 'local',
  };
  return (
    <>
      <LinkButton disabled={isRunning} onClick={() => (site ? check(site, options) : ask(options))}>
        {children}
      </LinkButton>
      {dialog}
    </>
  );
}
