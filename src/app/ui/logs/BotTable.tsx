import { useState, type ReactNode } from 'react';
import { spanOf, type BotActivity, type DaySpan } from '../../../core/logs/activity.ts';
import {
  describeBreach,
  describeSpan,
  formatBytes,
  formatShare,
} from '../../../core/logs/log-words.ts';
import { contentOf, type Line } from '../../../core/syntax/scan.ts';
import { inert } from '../../../core/text/inert.ts';
import { code, lineRef, say } from '../../../core/text/message.ts';
import { formatNumber } from '../../../core/text/words.ts';
import { askAbout } from '../../commands/view.ts';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useSelector, useWorkbench } from '../hooks.ts';
import { DayChart } from './DayChart.tsx';

type Judged = NonNullable<BotActivity['judged']>;

function Breaches({ breaches }: Pick<Judged, 'breaches'>): ReactNode {
  // The line is the baseline's, so it leads to the editor only where the draft has that rule too.
  const file = useSelector((state) => state.file);
  return (
    <tr className="breaches">
      <td colSpan={7}>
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
  return (
    Boolean(amount) && (
      <div className="fine-print">{formatNumber(amount ?? 0)} may be fake, by their IP address</div>
    )
  );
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

function BotRow({
  visitor,
  span,
  isTested,
}: {
  visitor: BotActivity;
  isTested: boolean;
  span: DaySpan | null;
}): ReactNode {
  const workbench = useWorkbench();
  const [isOpen, setIsOpen] = useState(false);
  const { kind, name, hits, bytes, unverified, byDay, judged } = visitor;
  return (
    <>
      <tr>
        <th scope="row">
          {judged ? (
            <button
              type="button"
              className="link name"
              translate="no"
              onClick={() => askAbout(workbench, { agent: name })}
            >
              {inert(name)}
            </button>
          ) : (
            name
          )}
          {kind === 'robot' && judged && <div className="fine-print">unknown bot</div>}
        </th>
        <td data-label="Requests">
          {formatNumber(hits)} <Unverified amount={unverified} />
        </td>
        <td data-label="Bytes">{bytes > 0 ? formatBytes(bytes) : '–'}</td>
        <td data-label="By day">{span && <DayChart byDay={byDay} span={span} />}</td>
        {!isTested ? null : judged ? (
          <>
            <td data-label="robots.txt">{judged.robotsTxtReads > 0 ? 'fetched' : 'not fetched'}</td>
            <td data-label="Hits on blocked URLs">
              {judged.breaches.length > 0 ? (
                <button
                  type="button"
                  className="link"
                  aria-expanded={isOpen}
                  onClick={() => setIsOpen(!isOpen)}
                >
                  {formatNumber(judged.blocked)} <Icon name="chevron" />
                </button>
              ) : (
                formatNumber(judged.blocked)
              )}{' '}
              <Unverified amount={judged.blockedUnverified} />
            </td>
            <td data-label="Requests saved">
              <Saving {...judged} />
            </td>
          </>
        ) : (
          <td colSpan={3} className="muted unjudged">
            {kind === 'browser' ? 'robots.txt does not apply' : 'No user-agent to test'}
          </td>
        )}
      </tr>
      {isOpen && judged && <Breaches breaches={judged.breaches} />}
    </>
  );
}

const COUNT_HEADINGS = ['Bot', 'Requests', 'Bytes', 'By day'];
const HEADINGS = [...COUNT_HEADINGS, 'robots.txt', 'Hits on blocked URLs', 'Requests saved'];

export function BotTable({
  evidence,
  isTested,
}: {
  evidence: BotActivity[];
  isTested: boolean;
}): ReactNode {
  const [robots, more] = useShowMore(
    evidence.filter(({ judged }) => judged),
    10,
  );
  const span = spanOf(evidence);
  const rows = (visitors: BotActivity[]): ReactNode =>
    visitors.map((visitor) => (
      <BotRow key={visitor.name} visitor={visitor} span={span} isTested={isTested} />
    ));
  return (
    <>
      <h2>
        Bot activity
        {span && <span className="muted">, {describeSpan(span)}</span>}
      </h2>
      <table className="ruled-table visitors" aria-label="Bot activity">
        <thead>
          <tr>
            {(isTested ? HEADINGS : COUNT_HEADINGS).map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>{rows(robots)}</tbody>
        <tbody className="others">{rows(evidence.filter(({ judged }) => !judged))}</tbody>
      </table>
      {more}
    </>
  );
}
