import type { ReactNode } from 'react';
import { originOf } from '../../../core/robots/match/site.ts';
import { liveFileIn, openLiveFile, type LiveFile } from '../../commands/live-file.ts';
import { Dialog } from '../common/Dialog.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { fetchResponse, LiveFileForm } from './LiveFileForm.tsx';

/** That host's file joins the drafts, and the open one stays open. */
export default function OtherHostDialog({
  site,
  startsAtOnce,
  onClose,
}: DialogProps & { site: string; startsAtOnce?: boolean }): ReactNode {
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
        ask={async (typed, signal) =>
          // A bare host often redirects to www, whose file then counts for it too.
          add({ ...liveFileIn(await fetchResponse(typed, signal)), site: originOf(typed) })
        }
        startsAtOnce={startsAtOnce}
        onFile={add}
      />
    </Dialog>
  );
}
