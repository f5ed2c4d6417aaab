import { Fragment, useState, type ReactNode } from 'react';
import type { CrawlBudget, UrlPattern } from '../../../core/logs/budget/budget.ts';
import { KIND_NAMES } from '../../../core/logs/budget/words.ts';
import { describeStatuses, formatShare, loggedUrl } from '../../../core/logs/log-words.ts';
import { formatRate } from '../../../core/logs/periods.ts';
import { inert } from '../../../core/text/inert.ts';
import { formatShares } from '../../../core/text/shares.ts';
import { clip, count, formatNumber } from '../../../core/text/words.ts';
import { askAbout } from '../../commands/view.ts';
import type { Comparison } from '../../workers/logs.ts';
import { Icon } from '../common/Icon.tsx';
import { LineLink, Prose } from '../common/Prose.tsx';

import { EditButton } from '../edits/EditButton.tsx';
import { useWorkbench } from '../hooks.ts';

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

function Action({
  pattern,
  agent,
  isOff,
}: {
  pattern: UrlPattern;
  agent: string;
  isOff: boolean;
}): ReactNode {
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
  const workbench = useWorkbench();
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
              <button type="button" className="link" onClick={() => askAbout(workbench, { url })}>
                <Prose text={loggedUrl(url)} />
              </button>
            </li>
          ))}
        </ul>
      </td>
    </tr>
  );
}

/** Each pattern's share of some requests, with the smaller ones as one, so that the shares add up. */
export function PatternTable({ budget, comparison, agent, hasImportant, isOff }: Props): ReactNode {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const [opened, setOpened] = useState<string>();
  const { patterns } = budget;
  const shown = patterns.slice(0, patterns.length === limit + 1 ? undefined : limit);
  const folded = patterns.slice(shown.length);
  const rows = [...shown.map((pattern) => [pattern]), folded];
  const sums = (amountOf: (pattern: UrlPattern) => number): number[] =>
    rows.map((row) => row.reduce((sum, pattern) => sum + amountOf(pattern), 0));

  function shareCells(heading: string, amounts: number[], days?: number): ReactNode[] {
    const all = amounts.reduce((sum, amount) => sum + amount, 0) || 1;
    return formatShares(amounts).map((share, row) => (
      <td key={heading} className="share" data-label={days && heading}>
        <i style={{ inlineSize: `calc(var(--bar) * ${(amounts[row] ?? 0) / all})` }} />
        {share}{' '}
        {days && <span className="muted">({formatRate(amounts[row] ?? 0, days)} a day)</span>}
      </td>
    ));
  }
  const countCells = (heading: string, amounts: number[]): ReactNode[] =>
    amounts.map((amount) => (
      <td key={heading} className="amount" data-label={heading}>
        {formatNumber(amount)}
      </td>
    ));
  const columns = new Map<string, ReactNode[]>();
  if (comparison)
    for (const { heading, days, hits } of comparison.periods)
      columns.set(
        heading,
        shareCells(
          heading,
          sums(({ label }) => hits.get(label) ?? 0),
          days,
        ),
      );
  else {
    columns.set(
      'Requests',
      shareCells(
        'Requests',
        sums(({ hits }) => hits),
      ),
    );
    columns.set(
      'URLs',
      countCells(
        'URLs',
        sums(({ urls }) => urls),
      ),
    );
    if (hasImportant)
      columns.set(
        'Important',
        countCells(
          'Important',
          sums(({ protectedUrls }) => protectedUrls),
        ),
      );
  }
  const cellsOf = (row: number): ReactNode => [...columns.values()].map((cells) => cells[row]);

  return (
    <table className="ruled-table" aria-label="URL patterns">
      <thead>
        <tr>
          <th>URL pattern</th>
          <th>Looks like</th>
          {[...columns.keys()].map((heading) => (
            <th
              key={heading}
              className={['URLs', 'Important'].includes(heading) ? 'amount' : undefined}
            >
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
                <button
                  type="button"
                  className="link"
                  aria-expanded={opened === pattern.label}
                  onClick={() => setOpened(opened === pattern.label ? undefined : pattern.label)}
                >
                  <code translate="no">{inert(clip(pattern.label, 120))}</code>
                </button>
              </th>
              <td className="kind">
                {KIND_NAMES[pattern.kind]}{' '}
                {pattern.isSuggested && agent !== null && <span className="badge">suggested</span>}
              </td>
              {cellsOf(row)}
              <td className="action">
                {agent !== null && <Action pattern={pattern} agent={agent} isOff={isOff} />}
              </td>
            </tr>
            {opened === pattern.label && <Details pattern={pattern} />}
          </Fragment>
        ))}
        {folded.length > 0 && (
          <tr>
            <th scope="row" colSpan={2}>
              <button
                type="button"
                className="link"
                data-repeatable
                onClick={() => setLimit(limit + MORE_ROWS)}
              >
                {count(folded.length, 'smaller pattern')} <Icon name="chevron" />
              </button>
            </th>
            {cellsOf(shown.length)}
            <td className="action" />
          </tr>
        )}
      </tbody>
    </table>
  );
}
