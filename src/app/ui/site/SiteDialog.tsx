import type { ReactNode } from 'react';
import { checkMySite, type SiteCheckOptions } from '../../commands/check-site.ts';
import { takeLiveFile } from '../../commands/live-file.ts';
import { localFetchPath } from '../../fetch/local-server.ts';
import { likelySite } from '../../state/site.ts';
import { Dialog } from '../common/Dialog.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { Bookmarklet } from './Bookmarklet.tsx';
import { LiveFileForm } from './LiveFileForm.tsx';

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
        This reads your robots.txt, your sitemaps and up to 40 pages. Your edits are kept.
      </p>
      <LiveFileForm
        address={address ?? likelySite(workbench.getState())}
        verb="Check"
        error={error}
        ask={(typed, signal) => checkMySite(workbench, typed, { ...options, signal })}
        onAsked={onClose}
        onFile={(file) => {
          takeLiveFile(workbench, file, { isForOpenDraft: options?.isForOpenDraft });
          onClose();
        }}
      />
      {!localFetchPath() && <Bookmarklet />}
    </Dialog>
  );
}
