import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { Preview, ReviewRow } from '../../../core/advice/preview.ts';
import { present, sentences } from '../../../core/base/text/message.ts';
import { count } from '../../../core/base/text/words.ts';
import { applyEdit } from '../../commands/edits.ts';
import { adviceJob } from '../../state/jobs.ts';
import type { Offer } from '../../state/state.ts';
import { Dialog } from '../common/Dialog.tsx';
import { Prose } from '../common/Prose.tsx';
import { Cautions } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import type { DialogProps } from '../common/use-dialog.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { NoteList, RuleTable } from './ReviewRows.tsx';
import './review.css';

const Diff = lazy(() => import('../common/Diff.tsx'));

function Consequences({ preview }: { preview: Preview }): ReactNode {
  const { risks, cautions, effect, summary, rows, notes } = preview;
  // The rows have said what each rule does.
  const isFolded = summary !== '' && (rows?.length ?? 0) > 1;
  const folded = present([isFolded && effect]);
  return (
    <>
      <Cautions isRisk messages={risks} />
      <Cautions messages={cautions} />
      {summary && <p className="review-summary">{summary}</p>}
      {!isFolded && (
        <p>
          <Prose text={effect} links={false} />
        </p>
      )}
      {notes && <NoteList notes={notes} />}
      {folded.length > 0 && (
        <details>
          <summary>Details</summary>
          <p>
            <Prose text={sentences(...folded)} links={false} />
          </p>
        </details>
      )}
    </>
  );
}

function actionOf(rows: ReviewRow[] = []): string {
  const ticked = rows.filter(({ isTicked }) => isTicked);
  const rules = count(
    new Set(ticked.flatMap(({ rules, line }) => rules.map((rule) => `${line} ${rule}`))).size,
    'rule',
  );
  if (rows.length < 2) return 'Apply';
  if (rows.every(({ action }) => action === 'add')) return `Add ${rules}`;
  return rows.every(({ action }) => action === 'remove')
    ? `Remove ${rules}`
    : `Apply ${count(ticked.length, 'change')}`;
}

interface Props extends DialogProps, Offer {
  /** The choices that make up the request. */
  children?: ReactNode;
  /** For an edit that is not of the open draft, and is there to take even if it adds nothing. */
  onApply?: (preview: Preview) => void;
}

/** The one review of every edit. It keeps in step with the user's choices and with the text. */
export default function ReviewDialog({ children, onApply, onClose, ...offer }: Props): ReactNode {
  const workbench = useWorkbench();
  const { title, reason, request } = offer;
  const [ticked, setTicked] = useState<number[]>();
  const [wantsDiff, setWantsDiff] = useState<boolean>();
  const isListLoading = useSelector(({ list, draft }) => list.loading.has(draft.id));
  const { result, isStale, error } = useJob(adviceJob, { ...request, ...(ticked && { ticked }) });
  const refusal = error ?? (result && 'refusal' in result ? result.refusal : null);
  const preview = result && !('refusal' in result) ? result : null;
  const waiting = isListLoading ? 'Waiting for your URL list…' : 'Checking the edit…';
  const hasChanges = preview !== null && preview.after !== preview.before;
  const showsDiff = hasChanges && (wantsDiff ?? (preview.rows?.length ?? 0) < 2);
  const isRisky = Boolean(preview?.risks.length);

  function apply(): void {
    if (preview && onApply) return onApply(preview);
    onClose();
    if (preview) applyEdit(workbench, offer, preview);
  }

  return (
    <Dialog
      title={title}
      wide={Boolean(preview?.notes) || (!children && Boolean(preview?.rows?.length))}
      onClose={onClose}
      actions={
        hasChanges && (
          <LinkButton className="push-left" onClick={() => setWantsDiff(!showsDiff)}>
            {showsDiff ? 'Hide' : 'Show'} the diff
          </LinkButton>
        )
      }
      confirm={{
        label: actionOf(preview?.rows) + (isRisky ? ' anyway' : ''),
        isRisky,
        run: preview && (hasChanges || onApply) && !isStale ? apply : null,
      }}
    >
      {reason && (
        <p className="muted">
          <Prose text={reason} links={false} />
        </p>
      )}
      {children}
      <div className="stack review" aria-live="polite" aria-busy={isStale}>
        {preview?.rows?.[0] && (
          <RuleTable rows={preview.rows} ticked={ticked} onChange={setTicked} />
        )}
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
