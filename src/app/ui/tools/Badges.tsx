import type { ReactNode } from 'react';
import { formatNumber } from '../../../core/base/text/words.ts';
import { fieldsBeyondSettings } from '../../../core/effects/changes/other-changes.ts';
import { changesJob, checksJob } from '../../state/jobs.ts';
import { useJob } from '../hooks.ts';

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
  if (!results) return null;
  const failing = [...results.values()].filter(({ length }) => length > 0).length;
  return failing > 0 ? (
    <span className="badge alarming">{formatNumber(failing)} failing</span>
  ) : (
    <span className="badge">{formatNumber(results.size)} ✓</span>
  );
}
