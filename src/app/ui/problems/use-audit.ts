import { useMemo } from 'react';
import type { Message } from '../../../core/base/text/message.ts';
import { RANKS } from '../../../core/effects/ranks.ts';
import type { FindingGroup } from '../../../core/problems/finding-groups.ts';
import { withFindings, type Audit, type EvidenceAudit } from '../../../core/problems/result.ts';
import type { Severity } from '../../../core/problems/rule.ts';
import { auditJob, findingsJob } from '../../state/jobs.ts';
import { useJob, useSelector } from '../hooks.ts';

const PENDING: EvidenceAudit = {
  host: '',
  isLive: false,
  problems: [],
  sources: [],
  overruled: [],
};

interface AuditState {
  audit: Audit | null;
  /** The file's own problems are of an earlier text. */
  isStale: boolean;
  /** The others are, which can take longer. */
  isEvidenceStale: boolean;
  error: Message | null;
  /** The line that is being typed, if it has an error or a warning that is not shown yet. */
  unfinishedLine: number | null;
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
    // Every Disallow rule passes through `/` as it is typed. Any lesser harm shows at once.
    const settled = problems.filter(
      ({ rank, lines }) => rank !== RANKS.site || lines.length !== 1 || lines[0] !== typingLine,
    );
    return withFindings({ ...rest, problems: settled }, withoutLine(findings.result, typingLine));
  }, [findings.result, evidence.result, typingLine]);
  const isGrave = ({ severity }: { severity: Severity }): boolean => severity !== 'info';
  const hasFault =
    typingLine !== null &&
    (evidence.result?.problems.some((each) => isGrave(each) && each.lines.includes(typingLine)) ||
      findings.result?.some(
        (group) => isGrave(group) && group.findings.some(({ line }) => line === typingLine),
      ));
  return {
    audit,
    unfinishedLine: hasFault ? typingLine : null,
    isStale: findings.isStale,
    isEvidenceStale: evidence.isStale,
    error: findings.error ?? evidence.error,
  };
}
