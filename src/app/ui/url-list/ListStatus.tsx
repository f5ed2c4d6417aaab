import type { ReactNode } from 'react';
import { isElsewhere } from '../../../core/formats/site.ts';
import { count } from '../../../core/text/words.ts';
import { cancelList } from '../../commands/url-list.ts';
import { useSelector, useSite, useWorkbench } from '../hooks.ts';
import { Elsewhere } from '../site/Elsewhere.tsx';

export function ListProgress(): ReactNode {
  const workbench = useWorkbench();
  const loading = useSelector(({ list, draft }) => list.loading.get(draft.id));
  return (
    loading && (
      <div className="row">
        <progress aria-label="Reading the list" />
        <span>
          Reading {loading.source || 'the list'}…{' '}
          {loading.progress > 0 && count(loading.progress, 'URL')}
        </span>
        <button type="button" className="small" onClick={() => cancelList(workbench)}>
          Cancel
        </button>
      </div>
    )
  );
}

/** A list that mixes hosts has a table of them. This is for one that is wholly on another. */
export function ListElsewhere(): ReactNode {
  const [host, another] = useSelector(({ list }) => list.loaded?.contents.hosts) ?? [];
  const site = useSite();
  if (!host || another || !isElsewhere(host, site)) return null;
  return <Elsewhere what="Your URL list" other={host} />;
}
