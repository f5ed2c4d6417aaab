import { useState, type ReactNode } from 'react';
import type { CrawlBudget } from '../../../core/advice/budget/budget.ts';
import { describeLeftOut } from '../../../core/advice/budget/words.ts';
import { sentences, type Message } from '../../../core/base/text/message.ts';
import { count } from '../../../core/base/text/words.ts';
import { formatShare } from '../../../core/evidence/logs/log-words.ts';
import { budgetJob } from '../../state/log-jobs.ts';
import { Failure } from '../common/alerts.tsx';
import { Chip } from '../common/buttons.tsx';
import { Paragraphs } from '../common/Prose.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useJob, useSelector } from '../hooks.ts';
import { formatDays } from './days.ts';
import { PatternTable } from './PatternTable.tsx';

interface Props {
  agent: string;
  hasFile: boolean;
}

interface ReviewProps {
  budget: CrawlBudget;
  agent: string;
  isOff: boolean;
}

function ReviewAll({ budget, agent, isOff }: ReviewProps): ReactNode {
  const safe = budget.suggestions.filter(({ risks }) => risks.length === 0);
  if (safe.length === 0) return null;
  const blocks = count(safe.length, 'suggested block');
  const saved = safe.reduce((sum, { hits }) => sum + hits, 0);
  const saving = formatShare(saved, budget.hits);
  const label = `Review ${blocks}, saving ${saving}`;
  return (
    <EditButton
      className="small primary"
      disabled={isOff}
      label={label}
      title={`Add ${blocks}`}
      reason={sentences(
        `These rules would have saved ${saving} of ${agent}’s requests in your logs.`,
        ...new Set(safe.flatMap(({ notes }) => notes)),
        ...leftOutOf(budget),
      )}
      request={{ kind: 'rules', rules: [...new Set(safe.flatMap(({ rules }) => rules))], agent }}
    >
      {label}
    </EditButton>
  );
}

function leftOutOf({ suggestions }: CrawlBudget): Message[] {
  return suggestions.filter(({ risks }) => risks.length > 0).map(describeLeftOut);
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

export function Budget({ agent, hasFile }: Props): ReactNode {
  const boundaries = useSelector(({ logs }) => logs.loaded?.contents.boundaries);
  const [chosen, setChosen] = useState<number | null>(null);
  const day = boundaries?.days.find((each) => each === chosen) ?? null;
  const { result, isStale, error } = useJob(budgetJob, day);
  const isGrouping = useSelector((state) => state.budgetProgress !== undefined);
  const { budget, comparison } = result ?? {};
  const notes = budget ? [...leftOutOf(budget), ...budget.notes] : [];
  return (
    <section className="card log-card">
      <div className="row">
        <h2>Where the crawl budget goes</h2>
        <div className="row push-right">
          {hasFile && boundaries?.likeliest !== undefined && (
            <Chip
              isOn={day !== null}
              onClick={() => setChosen(day === null ? (boundaries.likeliest ?? null) : null)}
            >
              Before and after
            </Chip>
          )}
          {budget && hasFile && day === null && (
            <ReviewAll budget={budget} agent={agent} isOff={isStale} />
          )}
        </div>
      </div>
      {day !== null && (
        <div className="stack comparison">
          <label>
            The new file was live from{' '}
            <select value={day} onChange={({ target }) => setChosen(Number(target.value))}>
              {boundaries?.days.map((each) => (
                <option key={each} value={each}>
                  {formatDays(each)}
                </option>
              ))}
            </select>
          </label>
          <p className="aside" role="status" aria-busy={isStale}>
            {comparison?.answer ?? 'Comparing…'}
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
            comparison={comparison}
            agent={hasFile ? agent : null}
            isOff={isStale}
            hasImportant={result?.hasImportant ?? false}
          />
        </div>
      )}
      {notes.length > 0 && (
        <div className="fine-print">
          <Paragraphs messages={notes} />
        </div>
      )}
    </section>
  );
}
