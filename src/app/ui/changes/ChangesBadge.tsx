import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/text/words.ts';
import { describeOtherChanges } from '../../../core/wording/changes.ts';
import { changesJob } from '../../state/jobs.ts';
import { useJob } from '../hooks.ts';

export function ChangesBadge(): ReactNode {
  const report = useJob(changesJob).result;
  if (!report) return null;
  const total =
    report.blocked.total + report.allowed.total + describeOtherChanges(report, 'present').length;
  if (total === 0) return report.result === 'unproven' && <span className="badge">?</span>;
  const isAlarming = report.risks.length > 0;
  return (
    <span className={isAlarming ? 'badge alarming' : 'badge'}>
      {formatNumber(total)}
      {isAlarming && ' !'}
    </span>
  );
}
