import { useState, type ReactNode } from 'react';
import { ignoresRobotsTxt } from '../../../core/advice/server-rules/offenders.ts';
import { groupBy } from '../../../core/base/memo.ts';
import { code, lineRef, say } from '../../../core/base/text/message.ts';
import { formatNumber, inert } from '../../../core/base/text/words.ts';
import type { BotActivity } from '../../../core/evidence/logs/activity.ts';
import {
  describeBreach,
  describeUnverified,
  EVIDENCE_NOTE,
  formatBytes,
  formatShare,
} from '../../../core/evidence/logs/log-words.ts';
import { hitsIn, isError } from '../../../core/evidence/logs/statuses.ts';
import { contentOf, type Line } from '../../../core/robots/syntax/scan.ts';
import { isExample } from '../../state/example.ts';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { LinkButton, TestLink } from '../common/buttons.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useSelector } from '../hooks.ts';
import { ServerRule } from './ServerRule.tsx';

type Judged = NonNullable<BotActivity['judged']>;

function Breaches({ breaches }: Pick<Judged, 'breaches'>): ReactNode {
  // The line is the baseline's, so it leads to the editor only where the draft has that rule too.
  const file = useSelector((state) => state.file);
  return (
    <tr className="breaches">
      <td colSpan={5}>
        {breaches.map((breach) => {
          const isThere = (line: Line | undefined): boolean =>
            line !== undefined && contentOf(line) === breach.text;
          const line = isThere(file.lines[breach.line - 1])
            ? breach.line
            : file.lines.find(isThere)?.number;
          const where = line ? lineRef(line) : `line ${breach.line} of the earlier file`;
          return (
            <p key={breach.line}>
              <Prose text={describeBreach(breach, say`${code(inert(breach.text))} (${where})`)} />
            </p>
          );
        })}
      </td>
    </tr>
  );
}

function Unverified({ amount }: { amount: number | null }): ReactNode {
  if (!amount) return null;
  return <div className="fine-print">{formatNumber(amount)} may be fake</div>;
}

function Saving({ saved, own }: Judged): ReactNode {
  if (saved.hits === 0) return <span className="muted">none</span>;
  return (
    <>
      <b>{formatShare(saved.hits, own.hits)}</b> ({formatNumber(saved.hits)})
      {own.bytes > 0 && (
        <div className="fine-print">{formatShare(saved.bytes, own.bytes)} of bytes</div>
      )}
    </>
  );
}

interface Props {
  /** There is a file to test their requests against. */
  isTested: boolean;
  onChosen: () => void;
}

function BotRow({ visitor, isTested, onChosen }: Props & { visitor: BotActivity }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { kind, name, hits, bytes, statuses, purpose, judged } = visitor;
  const isIgnoring = isTested && ignoresRobotsTxt(visitor);
  return (
    <>
      <tr>
        <th scope="row">
          {judged ? (
            <TestLink className="name" translate="no" question={{ agent: name }} onAsked={onChosen}>
              {inert(name)}
            </TestLink>
          ) : (
            name
          )}
          {judged && <div className="fine-print">{purpose ?? UNKNOWN_BOT}</div>}
        </th>
        <td data-label="Requests">
          {formatNumber(hits)} <Unverified amount={judged && hits - judged.own.hits} />
          {bytes > 0 && <div className="fine-print">{formatBytes(bytes)}</div>}
        </td>
        <td data-label="Errors">
          {statuses.length > 0 ? formatShare(hitsIn(statuses, isError), hitsIn(statuses)) : '–'}
        </td>
        {!isTested ? null : judged ? (
          <>
            <td data-label="Hits on blocked URLs">
              {judged.breaches.length > 0 ? (
                <LinkButton aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
                  {formatNumber(judged.blocked)} <Icon name="chevron" />
                </LinkButton>
              ) : (
                formatNumber(judged.blocked)
              )}{' '}
              <Unverified amount={judged.blocked - judged.own.blocked} />
              {isIgnoring && (
                <div className="ignoring fine-print">
                  <Icon name="warning" /> Seems to ignore robots.txt
                </div>
              )}
              {!judged.robotsTxtReader && (
                <div className="fine-print">Did not request robots.txt</div>
              )}
            </td>
            <td data-label="Requests saved">
              <Saving {...judged} />
            </td>
          </>
        ) : (
          <td colSpan={2} className="muted unjudged">
            {kind === 'browser' ? 'robots.txt does not apply' : 'No user-agent to test'}
          </td>
        )}
      </tr>
      {isOpen && judged && <Breaches breaches={judged.breaches} />}
    </>
  );
}

const UNKNOWN_BOT = 'Unknown bot';
const COUNT_HEADINGS = ['Bot', 'Requests', 'Errors'];
const HEADINGS = [...COUNT_HEADINGS, 'Hits on blocked URLs', 'Requests saved'];

export function BotTable({ bots, ...props }: Props & { bots: BotActivity[] }): ReactNode {
  const [chosen, setChosen] = useState('');
  const all = bots.filter(({ judged }) => judged);
  const byPurpose = groupBy(all, ({ purpose }) => purpose ?? UNKNOWN_BOT);
  const purpose = byPurpose.has(chosen) ? chosen : '';
  const isFirst = (bot: BotActivity): number => Number(props.isTested && ignoresRobotsTxt(bot));
  const [robots, more] = useShowMore(
    (byPurpose.get(purpose) ?? all).toSorted((a, b) => isFirst(b) - isFirst(a)),
    10,
  );
  const listsDate = useSelector(({ logs }) => logs.loaded?.contents.listsDate ?? '');
  const baseline = useSelector(({ draft }) =>
    isExample(draft.baseline) ? 'your draft' : draft.baseline.label,
  );
  const rows = (visitors: BotActivity[]): ReactNode =>
    visitors.map((visitor) => <BotRow key={visitor.name} visitor={visitor} {...props} />);
  return (
    <div className="stack">
      {byPurpose.size > 1 && (
        <label>
          Purpose{' '}
          <select value={purpose} onChange={({ target }) => setChosen(target.value)}>
            <option value="">All ({all.length})</option>
            {[...byPurpose].map(([name, { length }]) => (
              <option key={name} value={name}>
                {name} ({length})
              </option>
            ))}
          </select>
        </label>
      )}
      <table className="ruled-table visitors" aria-label="Bot activity">
        <TableHead headings={props.isTested ? HEADINGS : COUNT_HEADINGS} />
        <tbody>{rows(robots)}</tbody>
        {purpose === '' && (
          <tbody className="others">{rows(bots.filter(({ judged }) => !judged))}</tbody>
        )}
      </table>
      {more}
      {props.isTested && (
        <>
          <details className="fine-print">
            <summary>Hits on blocked URLs are tested against {baseline}.</summary>
            <p>{EVIDENCE_NOTE}</p>
            <p>“Requests saved” counts a bot’s own requests that your edits would block.</p>
            <p>{describeUnverified(listsDate)}</p>
          </details>
          <ServerRule evidence={bots} />
        </>
      )}
    </div>
  );
}
