import { lazy, memo, Suspense, type ReactNode } from 'react';
import { countProblems, withoutLine } from '../../../core/lint/finding-groups.ts';
import { count } from '../../../core/text/words.ts';
import { adviceJob, findingsJob } from '../../state/jobs.ts';
import { Failure } from '../common/Failure.tsx';
import { AddMenu } from '../edits/AddMenu.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import './problems.css';

const FindingList = lazy(() => import('./FindingList.tsx'));

const SAFE_FIXES = { kind: 'safe-fixes' } as const;

function FixAllSafe(): ReactNode {
  const { result, isStale } = useJob(adviceJob, SAFE_FIXES);
  if (!result || 'refusal' in result || result.after === result.before) return null;
  return (
    <EditButton className="small" disabled={isStale} title="Fix all safe" request={SAFE_FIXES} />
  );
}

export const Problems = memo(function Problems(): ReactNode {
  const workbench = useWorkbench();
  const { result, isStale, error } = useJob(findingsJob);
  const typingLine = useSelector((state) => state.typingLine);
  const showsNotes = useSelector((state) => state.showsNotes);
  const groups = withoutLine(result?.groups ?? [], typingLine);
  const shown = groups.filter(({ severity }) => showsNotes || severity !== 'info');
  const isTemplate = result?.groups.some(({ code }) => code === 'template');
  const counts = countProblems(groups).join(', ');
  const status = isTemplate
    ? `${counts && `${counts}. `}This template was not fully checked.`
    : counts || 'No errors or warnings';
  const notes = groups.filter(({ severity }) => severity === 'info').length;
  return (
    <section className="problems" aria-label="Problems">
      <div className="row">
        <h2>Problems</h2>
        <span className="muted">{result ? status : !error && 'Checking…'}</span>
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
          <button
            type="button"
            className="small"
            aria-haspopup="dialog"
            title="Remove needless lines without changing what crawlers do"
            onClick={() =>
              workbench.setState({ review: { title: 'Tidy', request: { kind: 'tidy' } } })
            }
          >
            Tidy
          </button>
        </div>
      </div>
      <Failure message={error} />
      {result && shown.length > 0 && (
        <ul className="ruled" aria-busy={isStale}>
          <Suspense>
            {shown.map((group) => (
              <FindingList key={group.code + group.severity} group={group} isStale={isStale} />
            ))}
          </Suspense>
        </ul>
      )}
    </section>
  );
});
