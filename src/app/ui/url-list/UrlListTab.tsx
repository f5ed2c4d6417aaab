import { useState, type ReactNode } from 'react';
import { takeFiles } from '../../commands/drop.ts';
import { addListText } from '../../commands/url-list.ts';
import { Caution, Failure } from '../common/alerts.tsx';
import { FileButton } from '../common/buttons.tsx';
import { useListView, useSelector, useWorkbench } from '../hooks.ts';
import { HostTable } from './HostTable.tsx';
import { ListActions } from './ListActions.tsx';
import { ListElsewhere, ListProgress } from './ListStatus.tsx';
import { ListSummary } from './ListSummary.tsx';
import { Sources } from './Sources.tsx';
import { UrlTable } from './UrlTable.tsx';
import './url-list.css';

function AddUrls({ isFirst }: { isFirst: boolean }): ReactNode {
  const workbench = useWorkbench();
  const [typed, setTyped] = useState('');
  return (
    <div className={isFirst ? 'add-urls first' : 'add-urls'}>
      <textarea
        className="mono"
        aria-label="URLs to test"
        placeholder={
          isFirst
            ? 'Paste or type URLs, one on each line, or drop files here'
            : 'Paste or drop more'
        }
        rows={isFirst || typed !== '' ? 4 : 1}
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onPaste={(event) => {
          // A long paste would freeze the box, so it goes straight to the worker.
          const { files } = event.clipboardData;
          const text = event.clipboardData.getData('text/plain');
          if (text.trim() === '' ? files.length === 0 : !text.trim().includes('\n')) return;
          event.preventDefault();
          if (text.trim() === '') takeFiles(workbench, [...files], 'list');
          else addListText(workbench, text);
        }}
      />
      <div className="row">
        {typed.trim() !== '' && (
          <button
            type="button"
            className="primary"
            onClick={() => {
              addListText(workbench, typed, 'Typed text');
              setTyped('');
            }}
          >
            Add to the list
          </button>
        )}
        <FileButton multiple onFiles={(files) => takeFiles(workbench, files, 'list')}>
          Choose files
        </FileButton>
      </div>
    </div>
  );
}

export default function UrlListTab(): ReactNode {
  const loaded = useSelector((state) => state.list.loaded);
  const error = useSelector((state) => state.list.error);
  const { result: view, isStale, error: viewError } = useListView();
  const isUnsaved = useSelector(({ list, draft }) => list.unsaved.has(draft.id));
  const hasUrls = Boolean(loaded?.contents.size);
  return (
    <>
      <ListProgress />
      <Failure message={error ?? (loaded && !isStale ? viewError : null)} />
      {!loaded && <p>Test a whole site at once. The results update as you edit.</p>}
      {isUnsaved && (
        <Caution>
          Your latest changes to this list are not saved: browser storage is full or unavailable.
        </Caution>
      )}
      <ListElsewhere />
      {hasUrls && !view && <p className="muted">Testing…</p>}
      {hasUrls && view && (
        <div className="stack" aria-busy={isStale}>
          <ListSummary view={view} />
          <UrlTable view={view} />
          <ListActions view={view} isStale={isStale} />
          <HostTable view={view} />
        </div>
      )}
      {loaded && <Sources contents={loaded.contents} />}
      <AddUrls isFirst={!loaded} />
      {!loaded && (
        <p className="fine-print">
          Add sitemaps, feeds, HAR files, or exports from Search Console, Analytics and SEO crawlers
          (CSV, .xlsx or ZIP). Up to 2,000,000 URLs are saved in this browser.
        </p>
      )}
    </>
  );
}
