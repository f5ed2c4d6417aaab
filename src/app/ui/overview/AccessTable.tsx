import { lazy, memo, Suspense, useState, type ReactNode } from 'react';
import type { AccessCell } from '../../../core/effects/access/access-words.ts';
import { isCodeSeenAllowed } from '../../../core/problems/result.ts';
import { accessJob, accessRowJob, auditJob } from '../../state/jobs.ts';
import type { ResultOf } from '../../workers/analysis.ts';
import { Failure } from '../common/alerts.tsx';
import { Icon } from '../common/Icon.tsx';
import { Prose } from '../common/Prose.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { DialogButton } from '../common/use-dialog.tsx';
import { useJob } from '../hooks.ts';

const AiPolicyDialog = lazy(() => import('../edits/AiPolicyDialog.tsx'));
const AccessDetails = lazy(() => import('./AccessDetails.tsx'));

function Cell({ cell }: { cell: AccessCell }): ReactNode {
  const { tone, word, rest } = cell;
  return (
    <>
      <span className={`verdict-word ${tone}`}>
        <Icon name={tone === 'allowed' ? 'check' : 'blocked'} />
        {word}
      </span>{' '}
      <span className="muted">
        <Prose text={rest} links={false} />
      </span>
    </>
  );
}

interface RowProps {
  row: ResultOf<'access'>[number];
  isCodeAllowed: boolean;
}

function Details({ row, isCodeAllowed }: RowProps): ReactNode {
  const { result } = useJob(accessRowJob, isCodeAllowed, row.audience);
  return <Suspense>{result && <AccessDetails row={result} />}</Suspense>;
}

const Row = memo(function Row({ row, isCodeAllowed }: RowProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const { title, pages, exceptions, resources, images } = row;
  return (
    <>
      <tr data-opens onClick={() => setIsOpen(!isOpen)}>
        <th scope="row">
          <button type="button" aria-expanded={isOpen}>
            <Icon name="chevron" /> {title}
          </button>
        </th>
        <td>
          <Cell cell={pages} />
          {exceptions && <div className="muted">{exceptions}</div>}
        </td>
        <td data-label="CSS and JavaScript">{resources && <Cell cell={resources} />}</td>
        <td data-label="Images">{images && <Cell cell={images} />}</td>
      </tr>
      {isOpen && (
        <tr className="access-details">
          <td colSpan={4}>
            <Details row={row} isCodeAllowed={isCodeAllowed} />
          </td>
        </tr>
      )}
    </>
  );
});

export function AccessTable(): ReactNode {
  const audit = useJob(auditJob).result;
  const isCodeAllowed = audit !== null && isCodeSeenAllowed(audit);
  const { result: rows, isStale, error } = useJob(accessJob, isCodeAllowed);
  return (
    <section className="card access" aria-label="Who can crawl what">
      <div className="row">
        <h2>Who can crawl what</h2>
        <DialogButton className="small push-right" dialog={AiPolicyDialog}>
          Set the AI policy
        </DialogButton>
      </div>
      <Failure message={error} />
      <div className="table-box" aria-busy={isStale}>
        <table className="ruled-table">
          <TableHead headings={['Crawlers', 'Pages', 'CSS and JavaScript', 'Images']} />
          <tbody>
            {rows?.map((row) => (
              <Row key={row.audience} row={row} isCodeAllowed={isCodeAllowed} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
