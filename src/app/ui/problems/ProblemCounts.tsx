import type { ReactNode } from 'react';
import { count } from '../../../core/base/text/words.ts';
import { showTab } from '../../commands/view.ts';
import { LinkButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { useWorkbench } from '../hooks.ts';
import { useAudit } from './use-audit.ts';

/** In the editor's footer. It leads to the list. */
export function ProblemCounts(): ReactNode {
  const workbench = useWorkbench();
  const problems = useAudit().audit?.problems ?? [];
  const counts = (['error', 'warning'] as const)
    .map((severity) => ({
      severity,
      amount: problems.filter((problem) => problem.severity === severity).length,
    }))
    .filter(({ amount }) => amount > 0);
  if (counts.length === 0) return null;
  return (
    <LinkButton
      className="row problem-counts"
      title="Show the problems"
      onClick={() => showTab(workbench, 'overview')}
    >
      {counts.map(({ severity, amount }) => (
        <span key={severity} className={`severity ${severity}`}>
          <Icon name={severity} /> {count(amount, severity)}
        </span>
      ))}
    </LinkButton>
  );
}

export function ProblemsBadge(): ReactNode {
  const errors = useAudit().audit?.problems.filter(({ severity }) => severity === 'error').length;
  return Boolean(errors) && <span className="badge alarming">{errors}</span>;
}
