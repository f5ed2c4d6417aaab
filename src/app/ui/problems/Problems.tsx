import { memo, type ReactNode } from 'react';
import { lineList, say, sentences } from '../../../core/base/text/message.ts';
import { count } from '../../../core/base/text/words.ts';
import {
  describeOrigin,
  headlineOf,
  isAllClear,
  isNote,
  type Problem,
} from '../../../core/problems/result.ts';
import { adviceJob } from '../../state/jobs.ts';
import { Failure } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Paragraphs } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { SiteProgress } from '../site/SiteStatus.tsx';
import { AreaGrid } from './AreaGrid.tsx';
import { ProblemRow } from './ProblemRow.tsx';
import { useAudit } from './use-audit.ts';
import './problems.css';

const PROBLEMS_SHOWN = 4;
const SAFE_FIXES = { kind: 'safe-fixes' } as const;

function FixAllSafe(): ReactNode {
  const { result, isStale } = useJob(adviceJob, SAFE_FIXES);
  if (!result || 'refusal' in result || result.after === result.before) return null;
  return (
    <EditButton
      className="small"
      disabled={isStale}
      title="Apply all safe fixes"
      request={SAFE_FIXES}
    />
  );
}

/** Problems that need nothing more from the user. */
function Settled({ problems, children }: { problems: Problem[]; children: ReactNode }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <details className="fixed-problems">
      <summary>{children}</summary>
      <Paragraphs
        messages={problems.map(({ title, lines }) =>
          sentences(say`${title}.`, lines.length > 0 && say`See ${lineList(lines)}.`),
        )}
      />
    </details>
  );
}

export const Problems = memo(function Problems(): ReactNode {
  const workbench = useWorkbench();
  const { audit, isStale, error, unfinishedLine } = useAudit();
  const showsNotes = useSelector((state) => state.showsNotes);
  const problems = audit?.problems ?? [];
  const notes = problems.filter(isNote);
  const [shown, more] = useShowMore(
    problems.filter((problem) => !isNote(problem)),
    PROBLEMS_SHOWN,
  );
  // An all-clear has to be of this very text.
  const isKnown = audit && !error && (shown.length > 0 || !(isStale || unfinishedLine));
  const pending = unfinishedLine
    ? `Line ${unfinishedLine} is checked when you leave it`
    : 'Checking…';
  const listed = showsNotes ? [...shown, ...notes] : shown;
  const hasMechanicalFix = problems.some(({ findings }) =>
    findings?.some((mark) => mark.hasMechanicalFix),
  );
  return (
    <section className="card problems" aria-label="Problems">
      <div className="row">
        <h2 tabIndex={-1}>
          {isKnown && isAllClear(audit) && <Icon name="clear" />}{' '}
          {isKnown ? headlineOf(audit) : error ? 'The file could not be checked' : pending}
        </h2>
        <div className="row push-right">
          {notes.length > 0 && (
            <LinkButton
              aria-expanded={showsNotes}
              onClick={() => workbench.setState({ showsNotes: !showsNotes })}
            >
              {showsNotes ? 'Hide' : 'Show'} {count(notes.length, 'note')}
            </LinkButton>
          )}
          {hasMechanicalFix && <FixAllSafe />}
        </div>
      </div>
      <SiteProgress />
      <Failure message={error} />
      {audit && listed.length > 0 && (
        <ul>
          {listed.map((problem, index, all) => (
            <ProblemRow
              key={`${problem.code} ${all.slice(0, index).filter(({ code }) => code === problem.code).length}`}
              problem={problem}
              isStale={isStale}
              origin={describeOrigin(problem, audit)}
            />
          ))}
        </ul>
      )}
      {more}
      {audit && (
        <>
          <Settled problems={audit.fixed}>
            Your edit fixes {count(audit.fixed.length, 'problem')} of the live file, once you upload
            it.
          </Settled>
          <Settled problems={audit.intended}>
            You marked {count(audit.intended.length, 'problem')} as intended.
          </Settled>
        </>
      )}
      {audit && <AreaGrid audit={audit} isStale={isStale} />}
    </section>
  );
});
