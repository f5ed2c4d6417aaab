import type { ReactNode } from 'react';
import { count } from '../../../core/base/text/words.ts';
import { isElsewhere } from '../../../core/robots/match/site.ts';
import { cancelList } from '../../commands/url-list.ts';
import { ProgressRow } from '../common/ProgressRow.tsx';
import { useSelector, useSite, useWorkbench } from '../hooks.ts';
import { Elsewhere } from '../site/Elsewhere.tsx';

export function ListProgress(): ReactNode {
  const workbench = useWorkbench();
  const loading = useSelector(({ list, draft }) => list.loading.get(draft.id));
  if (!loading) return null;
  const { source, progress } = loading;
  return (
    <ProgressRow label="Reading the list" onCancel={() => cancelList(workbench)}>
      Reading {source || 'the list'}… {progress > 0 && count(progress, 'URL')}
    </ProgressRow>
  );
}

/** A list that mixes hosts has a table of them. This is for one that is wholly on another. */
export function ListElsewhere(): ReactNode {
  const [host, another] = useSelector(({ list }) => list.loaded?.contents.hosts) ?? [];
  const site = useSite();
  if (!host || another || !isElsewhere(host, site)) return null;
  return <Elsewhere what="Your URL list" other={host} />;
}
