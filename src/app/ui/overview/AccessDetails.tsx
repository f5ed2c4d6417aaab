import { Fragment, type ReactNode } from 'react';
import type { AccessRow, Treatment } from '../../../core/effects/access/access.ts';
import { describeTreatment } from '../../../core/effects/access/access-words.ts';
import { extraRows, rowsByKind, type EntryRow } from '../../../core/effects/access/entries.ts';
import { Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { EntryChips } from './EntryChips.tsx';

const TREATMENTS_SHOWN = 4;

function Paths({ rows }: { rows: EntryRow[] }): ReactNode {
  return (
    <dl className="entries">
      {rows
        .filter(([, entries]) => entries.length > 0)
        .map(([title, entries]) => (
          <Fragment key={title}>
            <dt>{title}</dt>
            <dd>
              <EntryChips entries={entries} />
            </dd>
          </Fragment>
        ))}
    </dl>
  );
}

function TreatmentDetails({ treatment }: { treatment: Treatment }): ReactNode {
  const { contrast } = treatment;
  return (
    <div className="treatment">
      <p>
        <Prose text={describeTreatment(treatment)} />
      </p>
      <Paths rows={contrast ? extraRows(contrast.extra) : rowsByKind(treatment)} />
      <div className="absent">
        <Paths rows={[['No rule for', contrast?.missing ?? []]]} />
      </div>
    </div>
  );
}

/** Those who are blocked from the whole site are never behind "Show more". */
export default function AccessDetails({ row: { usual, others } }: { row: AccessRow }): ReactNode {
  const [shown, more] = useShowMore(
    others.filter(({ state }) => state !== 'blocked'),
    TREATMENTS_SHOWN,
  );
  return (
    <div className="stack">
      {[usual, ...others.filter(({ state }) => state === 'blocked'), ...shown].map(
        (treatment, index) => (
          <TreatmentDetails key={index} treatment={treatment} />
        ),
      )}
      {more}
    </div>
  );
}
