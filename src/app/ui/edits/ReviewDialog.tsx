import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Preview } from '../../../core/advice/preview.ts';
import { sentences } from '../../../core/base/text/message.ts';
import { count } from '../../../core/base/text/words.ts';
import { applyEdit } from '../../commands/edits.ts';
import { adviceJob } from '../../state/jobs.ts';
import type { Offer } from '../../state/state.ts';
import { Cautions } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { Dialog } from '../common/Dialog.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { NoteList, PartTable } from './ReviewRows.tsx';
import './review.css';

const Diff = lazy(() => import('../common/Diff.tsx'));

function Consequences({ preview }: { preview: Preview }): ReactNode {
  const { risks, cautions, effect, details, assurance, parts, notes } = preview;
  const [headline, ...unchecked] = assurance;

  return (
    <>
      <Cautions isRisk messages={risks} />
      {headline && (
        <div className="assurance">
          <Icon name="safe" />
          <div>
            <b>{headline}</b> {unchecked.join(' ')}
          </div>
        </div>
      )}
      <Cautions messages={cautions} />
      <p className={parts && 'muted'}>
        <Prose text={effect} links={false} />
      </p>
      {notes && <NoteList notes={notes} />}
      {details.length > 0 && (
        <details>
          <summary>Details</summary>
          <p>
            <Prose text={sentences(...details)} links={false} />
          </p>
        </details>
      )}
    </>
  );
}

function confirmLabel(preview: Preview | null): string {
  const rules = preview?.parts?.filter(({ isTicked }) => isTicked).length;
  const action = rules === undefined ? 'Apply' : `Add ${count(rules, 'rule')}`;
  return preview?.risks.length ? `${action} anyway` : action;
}

interface Props extends DialogProps, Offer {
  /** The choices that make up the request. */
  children?: ReactNode;
}

/** The one review of every edit. It keeps in step with the user's choices and with the text. */
export default function ReviewDialog({ children, onClose, ...offer }: Props): ReactNode {
  const workbench = useWorkbench();
  const { title, reason, request } = offer;
  const [ticked, setTicked] = useState<string[]>();
  const [wantsDiff, setWantsDiff] = useState<boolean>();
  const isListLoading = useSelector(({ list, draft }) => list.loading.has(draft.id));
  const { result, isStale, error } = useJob(
    adviceJob,
    request.kind === 'fix' ? { ...request, ticked } : request,
  );
  const refusal = error ?? (result && 'refusal' in result ? result.refusal : null);
  const preview = result && !('refusal' in result) ? result : null;
  const waiting = isListLoading ? 'Waiting for your URL list…' : 'Checking the edit…';
  const hasChanges = preview !== null && preview.after !== preview.before;
  const showsDiff = hasChanges && (wantsDiff ?? !preview.parts);

  function apply(): void {
    onClose();
    if (preview) applyEdit(workbench, offer, preview);
  }

  return (
    <Dialog
      title={title}
      wide={Boolean(preview?.parts ?? preview?.notes)}
      onClose={onClose}
      actions={
        hasChanges && (
          <LinkButton className="push-left" onClick={() => setWantsDiff(!showsDiff)}>
            {showsDiff ? 'Hide' : 'Show'} the diff
          </LinkButton>
        )
      }
      confirm={{
        label: confirmLabel(preview),
        isRisky: Boolean(preview?.risks.length),
        run: hasChanges && !isStale ? apply : null,
      }}
    >
      {reason && (
        <p className="muted">
          <Prose text={reason} links={false} />
          {preview?.parts?.some(({ isRisky }) => isRisky) && ' Risky rules are unticked.'}
        </p>
      )}
      {children}
      <div className="stack review" aria-live="polite" aria-busy={isStale}>
        {preview?.parts && <PartTable parts={preview.parts} ticked={ticked} onChange={setTicked} />}
        {preview ? (
          <Consequences preview={preview} />
        ) : (
          <p className="muted">
            <Prose text={refusal ?? waiting} />
          </p>
        )}
      </div>
      {showsDiff && (
        <Suspense>
          <Diff before={preview.before} after={preview.after} />
        </Suspense>
      )}
    </Dialog>
  );
}
