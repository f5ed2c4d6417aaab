import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { CrawlBudget } from '../../../core/advice/budget/budget.ts';
import { count } from '../../../core/base/text/words.ts';
import { formatShare } from '../../../core/evidence/logs/log-words.ts';
import { formatRate } from '../../../core/evidence/logs/periods.ts';
import { openReview } from '../../commands/edits.ts';
import { answerForPattern } from '../../commands/logs.ts';
import { budgetJob } from '../../state/log-jobs.ts';
import type { LoadedLogs } from '../../state/state.ts';
import { Paragraphs } from '../common/Prose.tsx';
import { Failure } from '../common/alerts.tsx';
import { Chip } from '../common/buttons.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useJob, useSelector, useWorkbench } from '../hooks.ts';
import { offerForPattern, PatternTable } from './PatternTable.tsx';
import { formatDays } from './days.ts';

interface Props {
  agent: string;
  logs: LoadedLogs;
  hasFile: boolean;
}

function ReviewAll({
  budget,
  agent,
  isOff,
}: {
  budget: CrawlBudget;
  agent: string;
  isOff: boolean;
}): ReactNode {
  const { suggestions, request } = budget;
  const ticked = suggestions.filter(({ row }) => row.isTicked);
  if (ticked.length === 0) return null;
  const saving = formatShare(
    ticked.reduce((sum, { hits }) => sum + hits, 0),
    budget.hits,
  );
  const label = `Review ${count(ticked.length, 'suggested block')}, saving ${saving}`;
  return (
    <EditButton
      className="small primary"
      disabled={isOff}
      isReview
      label={label}
      title="Block crawl traps"
      reason={`The figures count ${agent}’s requests in your logs.`}
      request={request}
    >
      {label}
    </EditButton>
  );
}

function Progress(): ReactNode {
  const percent = useSelector((state) => state.budgetProgress);
  return (
    <div className="row muted">
      <progress aria-label="Grouping the URLs" max={100} value={percent} /> Grouping the URLs into
      patterns…
    </div>
  );
}

function describePeriods({ patterns }: CrawlBudget, periods: number[][]): string {
  const [before, after] = periods.map((days, index) => {
    const hits = patterns.reduce((sum, pattern) => sum + (pattern.periods[index] ?? 0), 0);
    return `${formatRate(hits, days.length)} requests a day in ${count(days.length, 'whole day')} (${formatDays(days[0] ?? 0, days.at(-1))})`;
  });
  return `Before, there were ${before}. After, there were ${after}.`;
}

export function Budget({ agent, logs, hasFile }: Props): ReactNode {
  const workbench = useWorkbench();
  const { wholeDays, likeliestDay, logs: files } = logs.contents;
  const [isComparing, setIsComparing] = useState(false);
  const [chosen, setChosen] = useState<number>();
  const days = wholeDays.slice(1);
  const day = (isComparing && (days.find((each) => each === chosen) ?? likeliestDay)) || null;
  const { result: budget, isStale, error } = useJob(budgetJob, day);
  const isGrouping = useSelector((state) => state.budgetProgress !== undefined);

  // The answer No leads to the review, once its rules have been found.
  const awaited = useRef<string>(undefined);
  useEffect(() => {
    const pattern = budget?.patterns.find(
      ({ label, kind }) => label === awaited.current && kind === 'copies',
    );
    const offer = budget && pattern && offerForPattern(budget, pattern);
    if (pattern) awaited.current = undefined;
    if (offer) openReview(workbench, offer);
  }, [budget, workbench]);

  function answer(label: string, areSeparate?: boolean): void {
    awaited.current = areSeparate === false ? label : undefined;
    answerForPattern(workbench, label, areSeparate);
  }

  return (
    <section className="card log-card">
      <div className="row">
        <h2>Where the crawl budget goes</h2>
        <div className="row push-right">
          {new Set(files.flatMap((file) => file.days)).size > 1 && (
            <Chip isOn={isComparing} onClick={() => setIsComparing(!isComparing)}>
              Before and after
            </Chip>
          )}
          {budget && hasFile && <ReviewAll budget={budget} agent={agent} isOff={isStale} />}
        </div>
      </div>
      {isComparing && day === null && (
        <p className="muted">
          A comparison needs two whole days, and these logs have {wholeDays.length}. Add a longer
          log.
        </p>
      )}
      {day !== null && (
        <div className="stack comparison">
          <p className="muted">An edit shows here only in logs from after its upload.</p>
          <label>
            Compare before and after{' '}
            <select value={day} onChange={({ target }) => setChosen(Number(target.value))}>
              {days.map((each) => (
                <option key={each} value={each}>
                  {formatDays(each)}
                </option>
              ))}
            </select>
          </label>
          <p className="muted" role="status" aria-busy={isStale}>
            {budget?.periods.length ? describePeriods(budget, budget.periods) : 'Comparing…'}
          </p>
        </div>
      )}
      <Failure message={error} />
      {isStale && (!budget || isGrouping) && <Progress />}
      {budget && (
        // Off while stale, since a rule holds only for the file and the list that it was made for.
        <div className="patterns" aria-busy={isStale}>
          <PatternTable
            budget={budget}
            periods={budget.periods}
            hasFile={hasFile}
            isOff={isStale}
            onAnswer={answer}
          />
        </div>
      )}
      {budget?.notes[0] && (
        <div className="fine-print">
          <Paragraphs messages={budget.notes} />
        </div>
      )}
    </section>
  );
}
