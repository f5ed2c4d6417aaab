import type { ReactNode } from 'react';
import { count, formatNumber } from '../../../core/base/text/words.ts';
import { fieldsBeyondSettings } from '../../../core/effects/changes/other-fields.ts';
import { showTab } from '../../commands/view.ts';
import { changesJob, checksJob } from '../../state/jobs.ts';
import { LinkButton } from '../common/buttons.tsx';
import { Icon } from '../common/Icon.tsx';
import { useIsPhone, useJob, useWorkbench } from '../hooks.ts';
import { useAudit } from '../problems/use-audit.ts';

export function ChangesBadge(): ReactNode {
  const report = useJob(changesJob).result;
  if (!report) return null;
  const total =
    report.blocked.total +
    report.allowed.total +
    report.settings.length +
    fieldsBeyondSettings(report).length;
  if (total === 0) return report.result === 'unproven' && <span className="badge">?</span>;
  const isAlarming = report.risks.length > 0;
  return (
    <span className={isAlarming ? 'badge alarming' : 'badge'}>
      {formatNumber(total)}
      {isAlarming && <span className="visually-hidden">, some risky</span>}
    </span>
  );
}

export function ChecksBadge(): ReactNode {
  const results = useJob(checksJob).result;
  const isPhone = useIsPhone();
  if (!results) return null;
  const failing = [...results.values()].filter(({ length }) => length > 0).length;
  return failing > 0 ? (
    <span className="badge alarming">
      {formatNumber(failing)}
      <span className={isPhone ? 'visually-hidden' : undefined}> failing</span>
    </span>
  ) : (
    <span className="badge">{formatNumber(results.size)} ✓</span>
  );
}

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
