import type { ReactNode } from 'react';
import { checkMySite, type SiteCheckOptions } from '../../commands/check-site.ts';
import { takeOwnFile } from '../../commands/live-file.ts';
import { bookmarkletFor } from '../../fetch/bookmarklet.ts';
import { fetchingServer, hasBookmarksBar } from '../../fetch/server.ts';
import { likelySite } from '../../state/snapshot.ts';
import { Dialog } from '../common/Dialog.tsx';
import { pageAddress } from '../common/page-address.ts';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { LiveFileForm } from './LiveFileForm.tsx';

export function Bookmarklet(): ReactNode {
  if (fetchingServer() === 'local' || !hasBookmarksBar()) return null;
  return (
    <p>
      Or use the bookmarklet, which checks sitemaps and pages too. Drag{' '}
      {/* React refuses to set a javascript: address. */}
      <a
        ref={(link) => link?.setAttribute('href', bookmarkletFor(pageAddress()))}
        onClick={(event) => event.preventDefault()}
      >
        Test in Robots Workbench
      </a>{' '}
      to your bookmarks bar, then click it on your site.
    </p>
  );
}

const WHAT_IS_READ = {
  local: 'This reads your robots.txt, your sitemaps and up to 40 pages.',
  relay: 'This reads your robots.txt, your sitemaps and your home page.',
  none: 'This reads your robots.txt, and more where your site allows that.',
};

interface Props extends DialogProps {
  address?: string;
  options?: SiteCheckOptions;
  /** Why a check of that address has just failed. */
  error?: unknown;
}

export default function SiteDialog({ address, options, error, onClose }: Props): ReactNode {
  const workbench = useWorkbench();
  return (
    <Dialog title="Check my site" onClose={onClose}>
      <p className="muted">
        {WHAT_IS_READ[fetchingServer() ?? 'none']} Your edits are kept, and each site has its own
        draft.
      </p>
      <LiveFileForm
        address={address ?? likelySite(workbench.getState())}
        verb="Check"
        error={error}
        ask={(typed, signal) => checkMySite(workbench, typed, { ...options, signal })}
        onAsked={onClose}
        onFile={(file) => {
          onClose();
          takeOwnFile(workbench, file, options?.isForOpenDraft);
        }}
      />
      <Bookmarklet />
    </Dialog>
  );
}
