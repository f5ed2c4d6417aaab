import { Fragment, useState, type ReactNode } from 'react';
import type { CrawlBudget, UrlPattern } from '../../../core/advice/budget/budget.ts';
import { KIND_NAMES } from '../../../core/advice/budget/words.ts';
import { clip, count, formatNumber, formatShares, inert } from '../../../core/base/text/words.ts';
import { describeStatuses, formatShare, loggedUrl } from '../../../core/evidence/logs/log-words.ts';
import { formatRate } from '../../../core/evidence/logs/periods.ts';
import type { Comparison } from '../../workers/logs.ts';
import { LinkButton, TestLink } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';
import { EditButton } from '../edits/EditButton.tsx';

const FIRST_ROWS = 7;
const MORE_ROWS = 30;

interface Props {
  budget: CrawlBudget;
  comparison?: Comparison;
  /** Null where there is no file to edit. */
  agent: string | null;
  hasImportant: boolean;
  isOff: boolean;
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
const IMPORTANT: Column = {
  heading: 'Important',
  kind: 'amount',
  amountOf: ({ protectedUrls }) => protectedUrls,
};

function columnsOf({ comparison, hasImportant }: Props): Column[] {
  if (!comparison) return hasImportant ? [...COLUMNS, IMPORTANT] : COLUMNS;
  return comparison.periods.map(({ heading, days, hits }) => ({
    heading,
    kind: 'share',
    amountOf: ({ label }) => hits.get(label) ?? 0,
    days,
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

function Action({ pattern, agent, isOff }: Props & { pattern: UrlPattern }): ReactNode {
  if (agent === null) return null;
  const { label, hits, blockedHits, blockingLine, rules, risk, isSuggested, note } = pattern;
  if (blockingLine !== null && (blockedHits === hits || rules.length === 0))
    return (
      <span className="verdict-word blocked">
        <Icon name="blocked" />
        {blockedHits < hits ? 'partly, ' : <span className="visually-hidden">Blocked by </span>}
        <LineLink line={blockingLine} />
      </span>
    );
  if (rules.length === 0) return null;
  return (
    <EditButton
      className={isSuggested ? 'small' : 'small quiet'}
      disabled={isOff}
      title={`Block ${inert(clip(label, 60))}`}
      reason={note ?? undefined}
      request={{ kind: 'rules', rules, agent, risk }}
    >
      Block
    </EditButton>
  );
}

function Details({ pattern }: { pattern: UrlPattern }): ReactNode {
  const { hits, protectedUrls, statuses, examples, note, blockedHits, blockingLine, rules } =
    pattern;
  return (
    <tr className="pattern-details">
      <td colSpan={6}>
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
            `Important URLs are those in your sitemap or checks, or with clicks. `}
          {rules.length === 0 && blockedHits < hits && 'No rule can block only these URLs. '}
          {note && <Prose text={note} />}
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
  const shown = patterns.slice(0, patterns.length === limit + 1 ? undefined : limit);
  const folded = patterns.slice(shown.length);
  const rows = [...shown.map((pattern) => [pattern]), folded];
  const columns = columnsOf(props);
  const cells = columns.map((column) => cellsOf(column, rows));
  const cellsIn = (row: number): ReactNode => cells.map((column) => column[row]);

  return (
    <table className="ruled-table" aria-label="URL patterns">
      <thead>
        <tr>
          <th>URL pattern</th>
          <th>Looks like</th>
          {columns.map(({ heading, kind }) => (
            <th key={heading} className={kind === 'amount' ? kind : undefined}>
              {heading}
            </th>
          ))}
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
              </th>
              <td className="kind">
                {KIND_NAMES[pattern.kind]}{' '}
                {pattern.isSuggested && props.agent !== null && (
                  <span className="badge">suggested</span>
                )}
              </td>
              {cellsIn(row)}
              <td className="action">
                <Action {...props} pattern={pattern} />
              </td>
            </tr>
            {opened === pattern.label && <Details pattern={pattern} />}
          </Fragment>
        ))}
        {folded.length > 0 && (
          <tr>
            <th scope="row" colSpan={2}>
              <LinkButton data-repeatable onClick={() => setLimit(limit + MORE_ROWS)}>
                {count(folded.length, 'smaller pattern')} <Icon name="chevron" />
              </LinkButton>
            </th>
            {cellsIn(shown.length)}
            <td className="action" />
          </tr>
        )}
      </tbody>
    </table>
  );
}
