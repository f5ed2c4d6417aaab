import type { ReactNode } from 'react';
import type { Preview } from '../../../core/advice/preview.ts';
import { describeImpact } from '../../../core/lists/impact.ts';
import { impactJob } from '../../state/list-jobs.ts';
import { Prose } from '../common/Prose.tsx';
import { useJob, useSelector } from '../hooks.ts';

function Counted({ before, after }: Pick<Preview, 'before' | 'after'>): ReactNode {
  const { result, isStale } = useJob(impactJob, { before, after });
  if (!result || isStale) return null;
  return <Prose text={describeImpact(result.impact, result.agent, result.weightLabel)} />;
}

/** What a proposed edit does to the URL list, where there is one. */
export function OwnUrls({ edit }: { edit: Preview }): ReactNode {
  const hasList = useSelector(({ list }) => list.loaded !== null);
  return hasList && <Counted before={edit.before} after={edit.after} />;
}
