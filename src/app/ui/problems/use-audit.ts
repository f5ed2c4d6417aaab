import { useMemo } from 'react';
import { withFindings, type Audit, type EvidenceAudit } from '../../../core/audit/result.ts';
import type { FindingGroup } from '../../../core/lint/finding-groups.ts';
import type { Message } from '../../../core/text/message.ts';
import { auditJob, findingsJob } from '../../state/jobs.ts';
import { useJob, useSelector } from '../hooks.ts';

const PENDING: EvidenceAudit = {
  host: '',
  isLive: false,
  problems: [],
  sources: [],
  overruled: [],
};

export interface AuditState {
  audit: Audit | null;
  /** The file's own problems are of an earlier text. */
  isStale: boolean;
  /** The others are, which can take longer. */
  isEvidenceStale: boolean;
  error: Message | null;
}

/** Spares the line that is being typed: it is not wrong, only unfinished. */
function withoutLine(groups: readonly FindingGroup[], line: number | null): FindingGroup[] {
  return groups.flatMap((group) => {
    const findings = group.findings.filter((finding) => finding.line !== line);
    const total = group.total - (group.findings.length - findings.length);
    return findings.length === 0 ? [] : [{ ...group, findings, total }];
  });
}

/** The page's audit. */
export function useAudit(): AuditState {
  const findings = useJob(findingsJob);
  const evidence = useJob(auditJob);
  const typingLine = useSelector((state) => state.typingLine);
  const audit = useMemo(() => {
    if (!findings.result) return null;
    const { problems, ...rest } = evidence.result ?? PENDING;
    const settled = problems.filter(({ lines }) => lines.length !== 1 || lines[0] !== typingLine);
    return withFindings(
      { ...rest, problems: settled },
      withoutLine(findings.result.groups, typingLine),
    );
  }, [findings.result, evidence.result, typingLine]);
  return {
    audit,
    isStale: findings.isStale,
    isEvidenceStale: evidence.isStale,
    error: findings.error ?? evidence.error,
  };
}
