import { useState, type ReactNode } from 'react';
import { code, lineRef, listOf, present, say } from '../../../core/base/text/message.ts';
import { count } from '../../../core/base/text/words.ts';
import { readable } from '../../../core/effects/phrases.ts';
import type { Filter } from '../../../core/evidence/lists/query.ts';
import { describeProblem, type Mark, type Problem } from '../../../core/problems/result.ts';
import type { Severity } from '../../../core/problems/rule.ts';
import { INTENDED } from '../../../core/problems/silencers.ts';
import { markStaging } from '../../commands/baseline.ts';
import { showConsole, showUrls } from '../../commands/view.ts';
import type { Offer } from '../../state/state.ts';
import { SmallButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Paragraphs, Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { EditButton } from '../edits/EditButton.tsx';
import { useWorkbench } from '../hooks.ts';

const SEVERITY_WORDS: Record<Severity, string> = {
  error: 'Error',
  warning: 'Warning',
  info: 'Note',
};

interface Props {
  problem: Problem;
  /** It is of an earlier text, so its fixes are off. */
  isStale: boolean;
}

function fixesOf({ code }: Problem, finding: Mark): Offer[] {
  const { index, line, message, fixLabels } = finding;
  return fixLabels.map((title, option) => ({
    title,
    reason: message,
    request: { kind: 'fix', finding: { index, code, line }, option },
  }));
}

/** More rows than this are more than anyone reads, and the next review takes the rest. */
const MAX_FIXED_LINES = 200;

function offerFor(problem: Problem): Offer | undefined {
  const { code, findings, fix, title } = problem;
  if (!findings) return fix && { ...fix, reason: describeProblem(problem) };
  const fixable = findings
    .filter(({ fixLabels }) => fixLabels.length > 0)
    .slice(0, MAX_FIXED_LINES);
  const [first] = fixable;
  if (!first || fixable.length === 1 || fixable.some(({ isFixedAlone }) => isFixedAlone))
    return first && fixesOf(problem, first)[0];
  return {
    title: `Fix ${count(fixable.length, 'line')}`,
    reason: say`${title}.`,
    request: {
      kind: 'fix-each',
      findings: fixable.map(({ index, line }) => ({ index, code, line })),
    },
  };
}

function FindingItem({ problem, finding, isStale }: Props & { finding: Mark }): ReactNode {
  const { index, line, message, alsoOn, canSilence } = finding;
  const isOnly = problem.findings?.length === 1;
  return (
    <li>
      <p>
        {!isOnly && <Prose text={say`${lineRef(line)}: ${message} `} />}
        {alsoOn.length > 0 && (
          <Prose text={say`Also on ${listOf(alsoOn.map(lineRef), 8, 'more')}.`} />
        )}
      </p>
      <div className="row">
        {fixesOf(problem, finding).map((offer) => (
          <EditButton key={offer.title} className="small" disabled={isStale} {...offer} />
        ))}
        {canSilence && (
          <EditButton
            className="link"
            disabled={isStale}
            title={INTENDED}
            request={{ kind: 'silence', finding: { index, code: problem.code, line } }}
          />
        )}
      </div>
    </li>
  );
}

function ShowUrls({ filter }: { filter: Filter }): ReactNode {
  const workbench = useWorkbench();
  return <SmallButton onClick={() => showUrls(workbench, filter)}>Show URLs</SmallButton>;
}

function Findings(props: Props): ReactNode {
  const [shown, more] = useShowMore(props.problem.findings ?? [], 5, 20);
  return (
    <div className="problem-details">
      <Paragraphs messages={[props.problem.advice, ...props.problem.details]} />
      <ul className="stack">
        {shown.map((finding) => (
          <FindingItem key={finding.index} {...props} finding={finding} />
        ))}
      </ul>
      {more}
    </div>
  );
}

function Details({ problem, isStale }: Props): ReactNode {
  const workbench = useWorkbench();
  const { advice, details, examples, lines, filter, fix, host } = problem;
  const urls = examples.map((url) => code(readable(url)));
  const notes = present([
    advice,
    ...details,
    filter && examples.length > 1 && say`Examples: ${listOf(urls, 5)}.`,
    lines.length > 1 && say`See ${listOf(lines.map(lineRef), 8, 'more')}.`,
  ]);
  return (
    <div className="problem-details">
      <Paragraphs messages={notes} />
      <div className="row">
        {host !== undefined && (
          <SmallButton onClick={() => markStaging(workbench, host, true)}>
            Mark as staging
          </SmallButton>
        )}
        {filter && fix && <ShowUrls filter={filter} />}
        {lines.length > 0 && (
          <EditButton
            className="link"
            disabled={isStale}
            title={INTENDED}
            request={{ kind: 'mark', code: problem.code, lines }}
          />
        )}
      </div>
    </div>
  );
}

export function ProblemRow({
  problem,
  isStale,
  origin,
}: Props & { origin: string | null }): ReactNode {
  const { severity, title, message, lines, filter, findings } = problem;
  const workbench = useWorkbench();
  const [isOpen, setIsOpen] = useState(false);
  const offer = offerFor(problem);
  const [line] = lines;
  const More = findings ? Findings : Details;
  return (
    <li className="problem" aria-busy={isStale}>
      <span className={`severity ${severity}`} title={SEVERITY_WORDS[severity]}>
        <Icon name={severity} />
        <span className="visually-hidden">{SEVERITY_WORDS[severity]}: </span>
      </span>
      <div>
        <button
          type="button"
          className="problem-title"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          <Prose text={title} links={false} />
          {findings && problem.count > 1 && (
            <span className="muted"> ({count(problem.count, 'line')})</span>
          )}{' '}
          <Icon name="chevron" />
        </button>{' '}
        {origin && <span className="origin">{origin}</span>}
        <p className="muted">
          <Prose text={message} links={false} />
        </p>
      </div>
      <div className="row problem-actions">
        {line !== undefined && <LineLink line={line} />}
        {offer ? (
          <EditButton
            className="small"
            disabled={isStale}
            isReview
            label={`Review fix: ${offer.title}`}
            {...offer}
          >
            Review fix
          </EditButton>
        ) : problem.code.startsWith('console-') ? (
          <SmallButton onClick={() => showConsole(workbench)}>Decide</SmallButton>
        ) : (
          filter && <ShowUrls filter={filter} />
        )}
      </div>
      {isOpen && <More problem={problem} isStale={isStale} />}
    </li>
  );
}
