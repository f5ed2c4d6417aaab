import type { ReactNode } from 'react';
import type { ChangeReport } from '../../../core/analysis/change-report.ts';
import type { Message } from '../../../core/text/message.ts';
import {
  describeClosure,
  describeDoubt,
  describeFieldChange,
  describeNotCovered,
  headlineOf,
} from '../../../core/wording/changes.ts';
import { askAbout } from '../../commands/view.ts';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useWorkbench } from '../hooks.ts';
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
  const workbench = useWorkbench();
  return (
    <>
      <div>
        <p className="headline">
          <Prose text={headlineOf(report)} />
        </p>
        {report.result === 'same' && (
          <p className="muted">
            Every URL gets the same verdict as before. This is proved, not sampled.
          </p>
        )}
      </div>
      {report.closures.map((closure) => (
        <p key={closure.loses} className="closure">
          <Icon name="warning" /> <Prose text={describeClosure(closure, 'with-lines')} />{' '}
          <button
            type="button"
            className="small"
            onClick={() => askAbout(workbench, { agent: closure.agents[0], url: '/' })}
          >
            Test it
          </button>
        </p>
      ))}
    </>
  );
}

export function Details({ report }: { report: ChangeReport }): ReactNode {
  return (
    <>
      <ChangeList areas={report.blocked} allowed={false} />
      <ChangeList areas={report.allowed} allowed />
      <Notes
        title="Other fields"
        notes={report.fields.map((field) => describeFieldChange(field, 'with-lines'))}
      />
      <Notes title="Too complex to prove" notes={report.doubts.map(describeDoubt)} />
      <p className="fine-print">{describeNotCovered(report)}</p>
    </>
  );
}
