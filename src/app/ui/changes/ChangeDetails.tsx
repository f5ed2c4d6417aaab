import type { ReactNode } from 'react';
import type { ChangeReport } from '../../../core/analysis/change-report.ts';
import type { Message } from '../../../core/text/message.ts';
import {
  describeDoubt,
  describeNotCovered,
  describeOtherChanges,
  describeRisks,
  summarizeChanges,
} from '../../../core/wording/changes.ts';
import { Risks } from '../common/Caution.tsx';
import { Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { ChangeList } from './ChangeList.tsx';

function Notes({ title, notes }: { title: string; notes: Message[] }): ReactNode {
  const [shown, more] = useShowMore(notes, 8);
  if (notes.length === 0) return null;
  return (
    <div>
      <h2>{title}</h2>
      <ul className="ruled" aria-label={title}>
        {shown.map((note, index) => (
          <li key={index}>
            <Prose text={note} />
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export function ChangeSummary({ report }: { report: ChangeReport }): ReactNode {
  return (
    <>
      <Risks messages={describeRisks(report, 'present')} links />
      <div>
        <p className={report.risks.length === 0 ? 'headline' : undefined}>
          <Prose text={summarizeChanges(report, 'present')} />
        </p>
        {report.result === 'same' && <p className="muted">Every possible URL was checked.</p>}
      </div>
    </>
  );
}

export function Details({ report }: { report: ChangeReport }): ReactNode {
  return (
    <>
      <ChangeList report={report} allowed={false} />
      <ChangeList report={report} allowed />
      <Notes title="Other fields" notes={describeOtherChanges(report, 'present')} />
      <Notes title="Too complex to prove" notes={report.doubts.map(describeDoubt)} />
      <p className="fine-print">{describeNotCovered(report)}</p>
    </>
  );
}
