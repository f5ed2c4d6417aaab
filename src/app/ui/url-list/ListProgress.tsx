import type { ReactNode } from 'react';
import { count } from '../../../core/text/words.ts';
import { cancelList } from '../../commands/url-list.ts';
import { useSelector, useWorkbench } from '../hooks.ts';

export function ListProgress(): ReactNode {
  const workbench = useWorkbench();
  const loading = useSelector(({ list, draft }) => list.loading.get(draft.id));
  return (
    loading && (
      <div className="row">
        <progress aria-label="Reading the list" />
        <span>
          Reading {loading.source}… {loading.urls > 0 && count(loading.urls, 'URL')}
        </span>
        <button type="button" className="small" onClick={() => cancelList(workbench)}>
          Cancel
        </button>
      </div>
    )
  );
}
