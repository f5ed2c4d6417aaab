import type { ReactNode } from 'react';
import { liveFileIn, openLiveFile, type LiveFile } from '../../commands/live-file.ts';
import { Dialog } from '../common/Dialog.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { fetchResponse, LiveFileForm } from './LiveFileForm.tsx';

/** That host's file joins the drafts, and the open one stays open. */
export default function OtherHostDialog({
  site,
  onClose,
}: DialogProps & { site: string }): ReactNode {
  const workbench = useWorkbench();
  function add(file: LiveFile): void {
    openLiveFile(workbench, file, 'other-draft');
    onClose();
  }
  return (
    <Dialog title="Add another host’s robots.txt" onClose={onClose}>
      <LiveFileForm
        address={site}
        verb="Load"
        takesOwnText
        ask={async (typed, signal) => add(liveFileIn(await fetchResponse(typed, signal)))}
        onFile={add}
      />
    </Dialog>
  );
}
