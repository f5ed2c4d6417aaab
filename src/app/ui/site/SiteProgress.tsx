import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/base/text/words.ts';
import type { Progress } from '../../../core/evidence/site/check-site.ts';
import { liveSiteOf } from '../../state/live-site.ts';
import { warn } from '../../state/notices.ts';
import { useSelector, useWorkbench } from '../hooks.ts';
import { Waiting } from './Waiting.tsx';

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
