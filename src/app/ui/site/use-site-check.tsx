import type { UnreachableSite } from '../../../core/evidence/site/fetch-robots.ts';
import { useRef, type ReactNode } from 'react';
import type { SiteCheckOptions } from '../../commands/check-site.ts';
import { useDialog } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { LazySiteDialog } from '../start/lazy-dialogs.ts';
import { useAttempt } from './use-attempt.ts';

interface SiteChecker {
  /** For the live file. The Overview shows the progress of the rest. */
  isWaiting: boolean;
  check: (address: string, options?: SiteCheckOptions) => void;
  /** Asks for the address first. */
  ask: (options?: SiteCheckOptions) => void;
  cancel: () => void;
  /** To be rendered. */
  dialog: ReactNode;
}

/** Checks a site with no dialog, unless its file cannot be had. `onUnreachable` takes the place of that dialog. */
export function useSiteCheck(onUnreachable?: (error: UnreachableSite) => void): SiteChecker {
  const workbench = useWorkbench();
  const [open, dialog] = useDialog();
  const last = useRef<{ address: string; options?: SiteCheckOptions }>(null);
  const { isWaiting, start, cancel } = useAttempt((error) => {
    if (onUnreachable && error instanceof Error && 'noAnswer' in error)
      return onUnreachable(error as UnreachableSite);
    const failed = last.current;
    open((props) => <LazySiteDialog {...props} {...failed} error={error} />);
  });
  return {
    isWaiting,
    cancel,
    dialog,
    ask: (options) => open((props) => <LazySiteDialog {...props} options={options} />),
    check(address, options) {
      last.current = { address, options };
      start(async (signal) => {
        const { checkMySite } = await import('../../commands/check-site.ts');
        if (!signal.aborted) await checkMySite(workbench, address, { ...options, signal });
      });
    },
  };
}
