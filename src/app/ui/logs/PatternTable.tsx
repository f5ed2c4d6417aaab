import { Fragment, useState, type ReactNode } from 'react';
import type { CrawlBudget, UrlPattern } from '../../../core/advice/budget/budget.ts';
import { KIND_NAMES, KIND_NOTES, QUESTION } from '../../../core/advice/budget/words.ts';
import { clip, count, formatNumber, formatShares, inert } from '../../../core/base/text/words.ts';
import { readable } from '../../../core/effects/phrases.ts';
import { describeStatuses, formatShare, loggedUrl } from '../../../core/evidence/logs/log-words.ts';
import { formatRate } from '../../../core/evidence/logs/periods.ts';
import type { Offer } from '../../state/state.ts';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';
import { LinkButton, SmallButton, TestLink } from '../common/buttons.tsx';
import { EditButton } from '../edits/EditButton.tsx';

const FIRST_ROWS = 7;
const MORE_ROWS = 30;

interface Props {
  budget: CrawlBudget;
  /** The days before and after, where those are compared. */
  periods: number[][];
  hasFile: boolean;
  isOff: boolean;
  onAnswer: (label: string, areSeparate?: boolean) => void;
}

/** The review of one pattern's rules, which are among those of all. */
export function offerForPattern(
  { request }: CrawlBudget,
  { label, kind, suggestion }: UrlPattern,
): Offer | undefined {
  const step = request.steps[suggestion ?? -1];
  return (
    step && {
      title: `Block ${inert(clip(label, 60))}`,
      reason: KIND_NOTES[kind],
      request: { ...request, steps: [step] },
    }
  );
}

interface Column {
  heading: string;
  /** A share of the column's total has a bar. */
  kind: 'share' | 'amount';
  amountOf: (pattern: UrlPattern) => number;
  /** The length of the period that it is for, if it is for one. */
  days?: number;
}

const COLUMNS: Column[] = [
  { heading: 'Requests', kind: 'share', amountOf: ({ hits }) => hits },
  { heading: 'URLs', kind: 'amount', amountOf: ({ urls }) => urls },
];

function columnsOf({ periods }: Props): Column[] {
  if (periods.length === 0) return COLUMNS;
  return ['Before', 'After'].map((heading, index) => ({
    heading,
    kind: 'share',
    amountOf: (pattern) => pattern.periods[index] ?? 0,
    days: periods[index]?.length,
  }));
}

/** A column's cell in each row. They are made together, so that the rounded shares add up. */
function cellsOf({ heading, kind, amountOf, days }: Column, rows: UrlPattern[][]): ReactNode[] {
  const amounts = rows.map((row) => row.reduce((sum, pattern) => sum + amountOf(pattern), 0));
  const total = amounts.reduce((sum, amount) => sum + amount, 0) || 1;
  const shares = formatShares(amounts);
  return amounts.map((amount, row) =>
    kind === 'amount' ? (
      <td key={heading} className="amount" data-label={heading}>
        {formatNumber(amount)}
      </td>
    ) : (
      <td key={heading} className="share" data-label={days && heading}>
        <i style={{ inlineSize: `calc(var(--bar) * ${amount / total})` }} />
        {shares[row]} {days && <span className="muted">({formatRate(amount, days)} a day)</span>}
      </td>
    ),
  );
}

function Action({ pattern, budget, isOff, onAnswer }: Props & { pattern: UrlPattern }): ReactNode {
  const { label, hits, blockedHits, blockingLine, isQuestion } = pattern;
  const offer = offerForPattern(budget, pattern);
  return (
    <div className="row">
      {blockingLine !== null && (
        <span className="verdict-word blocked">
          <Icon name="blocked" />
          {blockedHits * 10 < hits * 9 ? (
            'partly, '
          ) : (
            <span className="visually-hidden">Blocked by </span>
          )}
          <LineLink line={blockingLine} />
        </span>
      )}
      {offer && (
        <EditButton className="small" disabled={isOff} isReview {...offer}>
          Block
        </EditButton>
      )}
      {isQuestion && (
        <div className="row yes-no" role="group" aria-label={`${QUESTION} ${label}`}>
          <SmallButton disabled={isOff} onClick={() => onAnswer(label, true)}>
            Yes
          </SmallButton>
          <SmallButton disabled={isOff} onClick={() => onAnswer(label, false)}>
            No
          </SmallButton>
        </div>
      )}
    </div>
  );
}

function Kind({
  pattern,
  budget,
  hasFile,
  isOff,
  onAnswer,
}: Props & { pattern: UrlPattern }): ReactNode {
  const { label, kind, isQuestion, suggestion, hits, blockedHits } = pattern;
  if (isQuestion && hasFile) return QUESTION;
  return (
    <>
      {KIND_NAMES[kind]}{' '}
      {hasFile && budget.suggestions[suggestion ?? -1]?.row.isTicked && (
        <span className="badge">Suggested</span>
      )}{' '}
      {(kind === 'separate' || kind === 'copies') && (
        <LinkButton
          disabled={isOff}
          aria-label={`Change the answer for ${label}`}
          onClick={() => onAnswer(label)}
        >
          Change
        </LinkButton>
      )}
      {kind === 'copies' && suggestion === null && blockedHits * 2 < hits && (
        <div className="fine-print">No rule can block only these URLs.</div>
      )}
    </>
  );
}

function Details({ pattern }: { pattern: UrlPattern }): ReactNode {
  const { hits, protectedUrls, statuses, examples, kind, blockedHits, blockingLine } = pattern;
  return (
    <tr className="pattern-details">
      <td colSpan={5}>
        <p>
          {count(hits, 'request')}
          {statuses.length > 0 && `, with status ${describeStatuses(statuses)}`}.{' '}
          {blockingLine !== null && (
            <>
              Your file blocks {formatShare(blockedHits, hits)} of them, mostly by{' '}
              <LineLink line={blockingLine} />.{' '}
            </>
          )}
          {protectedUrls > 0 &&
            `${count(protectedUrls, 'of its URLs is', 'of its URLs are')} important. `}
          {KIND_NOTES[kind]}
        </p>
        <ul aria-label="Examples">
          {examples.map((url) => (
            <li key={url}>
              <TestLink question={{ url }}>
                <Prose text={loggedUrl(url)} />
              </TestLink>
            </li>
          ))}
        </ul>
      </td>
    </tr>
  );
}

/** Each pattern's share of some requests, with the smaller ones as one, so that the shares add up. */
export function PatternTable(props: Props): ReactNode {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const [opened, setOpened] = useState<string>();
  const { patterns } = props.budget;
  const isShown = ({ isQuestion, kind }: UrlPattern, index: number): boolean =>
    index < limit ||
    patterns.length === limit + 1 ||
    isQuestion ||
    kind === 'separate' ||
    kind === 'copies';
  const shown = patterns.filter(isShown);
  const folded = patterns.filter((pattern, index) => !isShown(pattern, index));
  const rows = [...shown.map((pattern) => [pattern]), folded];
  const columns = columnsOf(props);
  const cells = columns.map((column) => cellsOf(column, rows));
  const cellsIn = (row: number): ReactNode => cells.map((column) => column[row]);

  return (
    <table className="ruled-table" aria-label="URL patterns">
      <thead>
        <tr>
          <th>URL pattern</th>
          {columns.map(({ heading, kind }) => (
            <th key={heading} className={kind === 'amount' ? kind : undefined}>
              {heading}
            </th>
          ))}
          <th>What it is</th>
          <th>
            <span className="visually-hidden">Rule</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {shown.map((pattern, row) => (
          <Fragment key={pattern.label}>
            <tr>
              <th scope="row">
                <LinkButton
                  aria-expanded={opened === pattern.label}
                  onClick={() => setOpened(opened === pattern.label ? undefined : pattern.label)}
                >
                  <code translate="no">{inert(clip(pattern.label, 120))}</code>
                </LinkButton>
                {pattern.isQuestion && (
                  <code className="examples" translate="no">
                    {pattern.examples
                      .slice(0, 2)
                      .map((url) => inert(clip(readable(url), 50)))
                      .join(', ')}
                  </code>
                )}
              </th>
              {cellsIn(row)}
              <td className="kind">
                <Kind {...props} pattern={pattern} />
              </td>
              <td className="action">{props.hasFile && <Action {...props} pattern={pattern} />}</td>
            </tr>
            {opened === pattern.label && <Details pattern={pattern} />}
          </Fragment>
        ))}
        {folded.length > 0 && (
          <tr>
            <th scope="row">
              <LinkButton data-repeatable onClick={() => setLimit(limit + MORE_ROWS)}>
                {count(folded.length, 'smaller pattern')} <Icon name="chevron" />
              </LinkButton>
            </th>
            {cellsIn(shown.length)}
            <td colSpan={2} />
          </tr>
        )}
      </tbody>
    </table>
  );
}
