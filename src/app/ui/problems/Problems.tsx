import { memo, type ReactNode } from 'react';
import { count } from '../../../core/base/text/words.ts';
import { headlineOf, isNote, wasChecked, type Audit } from '../../../core/problems/result.ts';
import type { Checked } from '../../../core/problems/sources.ts';
import { showTab } from '../../commands/view.ts';
import { adviceJob, findingsJob } from '../../state/jobs.ts';
import type { TabName } from '../../state/state.ts';
import { Failure } from '../common/alerts.tsx';
import { LinkButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { CheckAgain, SiteProgress } from '../site/SiteStatus.tsx';
import { useSiteCheck } from '../site/use-site-check.tsx';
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

/** Where each kind of evidence is added. */
const SOURCE_TABS: Partial<Record<Checked['kind'], TabName>> = {
  baseline: 'changes',
  list: 'urlList',
  hosts: 'urlList',
  logs: 'logs',
};

function Sources({ audit }: { audit: Audit }): ReactNode {
  const workbench = useWorkbench();
  const { ask, dialog } = useSiteCheck();
  const sources = audit.sources
    // The check's progress has a row of its own.
    .filter(({ kind, state }) => kind !== 'site' || state !== 'reading')
    .filter(({ kind }) => kind !== 'file' || audit.placeholder !== 'example');
  const cautions = sources.flatMap((source) => source.cautions);
  const [shown, more] = useShowMore(cautions, 2);
  const unchecked = sources.filter((source) => !wasChecked(source));
  return (
    <div className="problem-sources" role="group" aria-label="What was checked">
      <p className="row">
        {sources.some(wasChecked) && <span className="muted">Checked:</span>}
        {sources.filter(wasChecked).map(({ kind, state, label }) => (
          <span key={kind} className={state}>
            <Icon name={state === 'read' ? 'check' : 'warning'} /> {label}
          </span>
        ))}
        {unchecked.length > 0 && (
          <span className="row">
            <span className="muted">Not checked:</span>
            {unchecked.map(({ kind, label }) => {
              const tab = SOURCE_TABS[kind];
              return tab || kind === 'site' ? (
                <LinkButton
                  key={kind}

                  onClick={() => (tab ? showTab(workbench, tab) : ask({ isForOpenDraft: true }))}
                >
                  {label}
                </LinkButton>
              ) : (
                <span key={kind}>{label}</span>
              );
            })}
          </span>
        )}
      </p>
      {shown.map((caution, index) => (
        <p key={index} className="partial">
          <Icon name="warning" /> <Prose text={caution} />
        </p>
      ))}
      {more}
      <CheckAgain />
      {dialog}
    </div>
  );
}

export const Problems = memo(function Problems(): ReactNode {
  const workbench = useWorkbench();
  const { audit, isStale, isEvidenceStale, error, unfinishedLine } = useAudit();
  const showsNotes = useSelector((state) => state.showsNotes);
  const problems = audit?.problems ?? [];
  const notes = problems.filter(isNote);
  const [shown, more] = useShowMore(
    problems.filter((problem) => !isNote(problem)),
    PROBLEMS_SHOWN,
  );
  // An all-clear has to be of this very text.
  const isKnown =
    audit && !error && (shown.length > 0 || !(isStale || isEvidenceStale || unfinishedLine));
  const pending = unfinishedLine
    ? `Line ${unfinishedLine} is checked when you leave it`
    : 'Checking…';
  const isAllClear =
    isKnown && shown.length === 0 && audit.sources.every(({ cautions }) => cautions.length === 0);
  const listed = showsNotes ? [...shown, ...notes] : shown;
  const hasMechanicalFix = useJob(findingsJob).result?.some((group) => group.hasMechanicalFix);
  return (
    <section className="card problems" aria-label="Problems">
      <div className="row">
        <h2 tabIndex={-1}>
          {isAllClear && <Icon name="clear" />}{' '}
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
      {listed.length > 0 && (
        <ul>
          {listed.map((problem, index, all) => (
            <ProblemRow
              key={`${problem.code} ${all.slice(0, index).filter(({ code }) => code === problem.code).length}`}
              problem={problem}
              isStale={problem.findings ? isStale : isEvidenceStale}
            />
          ))}
        </ul>
      )}
      {more}
      {audit && audit.sources.length > 0 && <Sources audit={audit} />}
    </section>
  );
});
