import { useMemo } from 'react';
import { withoutLine, type Audit } from '../../../core/problems/result.ts';
import type { JobState } from '../../state/job.ts';
import { auditJob } from '../../state/jobs.ts';
import { useJob, useSelector } from '../hooks.ts';

interface AuditState extends Omit<JobState<Audit>, 'result'> {
  audit: Audit | null;
  /** The line that is being typed, if it has an error or a warning that is not shown yet. */
  unfinishedLine: number | null;
}

/** The page's audit. */
export function useAudit(): AuditState {
  const { result, ...state } = useJob(auditJob);
  const typingLine = useSelector(({ typingLine: line }) => line);
  const audit = useMemo(() => result && withoutLine(result, typingLine), [result, typingLine]);
  const hasFault = result?.problems.some(
    ({ severity, lines }) => severity !== 'info' && lines.includes(typingLine ?? 0),
  );
  return { ...state, audit, unfinishedLine: hasFault ? typingLine : null };
}
