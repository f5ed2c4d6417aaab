import type { ReactNode } from 'react';
import type { Preview } from '../../../core/advice/preview.ts';
import type { Message } from '../../../core/text/message.ts';
import { applyEdit } from '../../commands/edits.ts';
import { Cautions } from '../common/Caution.tsx';
import { Dialog } from '../common/Dialog.tsx';
import Diff from '../common/Diff.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useWorkbench } from '../hooks.ts';
import { OwnUrls } from './OwnUrls.tsx';

function Outcome({ outcome }: { outcome: Preview | { refusal: Message } }): ReactNode {
  if ('refusal' in outcome) {
    return (
      <p className="muted">
        <Prose text={outcome.refusal} />
      </p>
    );
  }
  return (
    <>
      <Cautions messages={outcome.cautions} />
      <p>
        <Prose text={outcome.effect} /> <OwnUrls edit={outcome} />
      </p>
      <Diff before={outcome.before} after={outcome.after} />
    </>
  );
}

interface Props extends DialogProps {
  title: string;
  outcome: Preview | { refusal: Message } | null;
  isStale?: boolean;
  onApply?: typeof applyEdit;
  /** The choices that make up the edit. */
  children?: ReactNode;
}

/** Shows what an edit would do, and makes it on request. */
export default function PreviewDialog({
  title,
  outcome,
  isStale = false,
  onApply = applyEdit,
  children,
  onClose,
}: Props): ReactNode {
  const workbench = useWorkbench();
  const preview = !isStale && outcome && !('refusal' in outcome) ? outcome : null;

  function apply(): void {
    onClose();
    if (preview) onApply(workbench, preview);
  }

  return (
    <Dialog title={title} onClose={onClose} confirm={{ label: 'Apply', run: preview && apply }}>
      {children}
      <div className="stack" aria-live="polite" aria-busy={isStale}>
        {outcome ? <Outcome outcome={outcome} /> : <p className="muted">Working it out…</p>}
      </div>
    </Dialog>
  );
}
