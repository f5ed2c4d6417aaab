import { lazy, memo, Suspense, type ReactNode } from 'react';
import { countProblems, withoutLine } from '../../../core/lint/finding-groups.ts';
import { count } from '../../../core/text/words.ts';
import { applyRepair } from '../../commands/edits.ts';
import { findingsJob, safeFixesJob } from '../../state/jobs.ts';
import { DialogButton } from '../common/DialogButton.tsx';
import { Failure } from '../common/Failure.tsx';
import { AddMenu } from '../edits/AddMenu.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import './problems.css';

const FindingList = lazy(() => import('./FindingList.tsx'));
const TidyDialog = lazy(() => import('./TidyDialog.tsx'));

function FixAllSafe(): ReactNode {
  const workbench = useWorkbench();
  const { result: plan, isStale } = useJob(safeFixesJob);
  if (!plan?.count) return null;
  return (
    <button
      type="button"
      className="small"
      disabled={isStale}
      onClick={() => applyRepair(workbench, plan)}
    >
      Fix all safe
    </button>
  );
}

export const Problems = memo(function Problems(): ReactNode {
  const workbench = useWorkbench();
  const { result, isStale, error } = useJob(findingsJob);
  const typingLine = useSelector((state) => state.typingLine);
  const showsNotes = useSelector((state) => state.showsNotes);
  const groups = withoutLine(result?.groups ?? [], typingLine);
  const shown = groups.filter(({ severity }) => showsNotes || severity !== 'info');
  const counts = countProblems(groups);
  const notes = groups.filter(({ severity }) => severity === 'info').length;
  return (
    <section className="problems" aria-label="Problems">
      <div className="row">
        <h2>Problems</h2>
        <span className="muted">
          {result ? counts.join(', ') || 'No errors or warnings' : !error && 'Checking…'}
        </span>
        <div className="row push-right">
          {notes > 0 && (
            <button
              type="button"
              className="link"
              aria-expanded={showsNotes}
              onClick={() => workbench.setState({ showsNotes: !showsNotes })}
            >
              {showsNotes ? 'Hide' : 'Show'} {count(notes, 'note')}
            </button>
          )}
          {groups.some(({ hasMechanicalFix }) => hasMechanicalFix) && <FixAllSafe />}
          <AddMenu />
          <DialogButton
            className="small"
            title="Remove needless lines without changing any verdict"
            dialog={TidyDialog}
          >
            Tidy
          </DialogButton>
        </div>
      </div>
      <Failure message={error} />
      {result && shown.length > 0 && (
        <ul className="ruled" aria-busy={isStale}>
          <Suspense>
            {shown.map((group) => (
              <FindingList
                text={result.text}
                key={group.code + group.severity}
                group={group}
                isStale={isStale}
              />
            ))}
          </Suspense>
        </ul>
      )}
    </section>
  );
});
