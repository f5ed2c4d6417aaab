import type { ReactNode } from 'react';
import { nameOf } from '../../../core/crawlers/catalogue.ts';
import { describeWeighted } from '../../../core/lists/describe.ts';
import { clip, count } from '../../../core/text/words.ts';
import { setQuery } from '../../commands/url-list.ts';
import { showTab } from '../../commands/view.ts';
import { useListView, useWorkbench } from '../hooks.ts';

const WORDS = { newlyBlocked: 'newly blocked', newlyAllowed: 'newly allowed' };

/** What the edit does to the user's own URLs, where a list is loaded. */
export function ListChanges(): ReactNode {
  const workbench = useWorkbench();
  const view = useListView().result;
  if (!view) return null;
  const filters = (['newlyBlocked', 'newlyAllowed'] as const).filter(
    (filter) => view.tallies[filter].count > 0,
  );
  return (
    <p>
      In your URL list, for {clip(nameOf(view.crawler), 40)}:{' '}
      {filters.length === 0 && 'nothing changes'}
      {filters.map((filter, index) => (
        <span key={filter}>
          {index > 0 && ', and '}
          <button
            type="button"
            className="link"
            onClick={() => {
              setQuery(workbench, { filter, rule: null, sort: null, search: '' });
              showTab(workbench, 'URL list');
            }}
          >
            {describeWeighted(view.tallies[filter], view.loaded.contents.weightLabel)}{' '}
            {WORDS[filter]}
          </button>
        </span>
      ))}
      .
      {view.tallies.noFile.count > 0 &&
        ` That leaves out ${count(view.tallies.noFile.count, 'URL')} with no file.`}
    </p>
  );
}
