import type { ReactNode } from 'react';
import { partsOf } from '../../../core/base/text/message.ts';
import { finishExport } from '../../commands/export-draft.ts';
import type { LastCheck } from '../../state/state.ts';
import { Cautions } from '../common/alerts.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { useReveal, useWorkbench } from '../hooks.ts';

export default function LastCheckDialog({ check }: { check: LastCheck }): ReactNode {
  const workbench = useWorkbench();
  const reveal = useReveal();
  const close = (): void => workbench.setState({ lastCheck: null });
  const [line] = partsOf(check.concerns).flatMap((part) =>
    typeof part === 'object' && 'line' in part ? part.line : [],
  );
  function goBack(): void {
    close();
    if (line !== undefined) reveal(line);
  }
  return (
    <Dialog
      title="Before you upload"
      onClose={close}
      actions={
        <>
          <button type="button" onClick={() => void finishExport(workbench, check)}>
            {check.way === 'install' ? 'Continue' : 'Download'} anyway
          </button>
          <button type="button" className="primary" data-first-focus onClick={goBack}>
            {line === undefined ? 'Go back' : `Show line ${line}`}
          </button>
        </>
      }
    >
      <Cautions messages={check.concerns} />
    </Dialog>
  );
}
