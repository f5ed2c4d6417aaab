import { useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { count } from '../../../core/base/text/words.ts';
import { isSitemapUrl, unreadSitemapsIn } from '../../../core/evidence/lists/sitemap-names.ts';
import { sitemapLinesOf } from '../../../core/robots/readings/fields.ts';
import { isFullUrl } from '../../../core/robots/syntax/field-values.ts';
import { takeFiles } from '../../commands/drop.ts';
import { addListText } from '../../commands/url-list.ts';
import { changeDraft } from '../../state/drafts.ts';
import { isExample } from '../../state/example.ts';
import { MAX_COLUMNS, USUAL_LIST_AGENTS } from '../../state/list-jobs.ts';
import type { State } from '../../state/state.ts';
import type { Contents } from '../../workers/list.ts';
import { Caution, Failure } from '../common/alerts.tsx';
import { FileButton, SmallButton } from '../common/buttons.tsx';
import { CrawlerPicker } from '../common/CrawlerPicker.tsx';
import { Icon } from '../common/Icon.tsx';
import { Sample } from '../common/Sample.tsx';
import { useListView, useSelector, useWorkbench } from '../hooks.ts';
import { HostTable } from './HostTable.tsx';
import { ListActions } from './ListActions.tsx';
import { ListElsewhere, ListProgress } from './ListStatus.tsx';
import { ListHeadline, ListSummary } from './ListSummary.tsx';
import { SitemapLinks, Sources } from './Sources.tsx';
import { UrlTable } from './UrlTable.tsx';
import './url-list.css';

/** `sitemaps` are offered until the user gives others that cannot be loaded. */
function AddUrls({ isFirst, sitemaps }: { isFirst: boolean; sitemaps: string[] }): ReactNode {
  const workbench = useWorkbench();
  const [typed, setTyped] = useState('');
  const [unreached, setUnreached] = useState<string[]>([]);
  const add = (text: string, name?: string): void =>
    void addListText(workbench, text, name).then(setUnreached);
  return (
    <>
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
            if (
              text.trim() === ''
                ? files.length === 0
                : !text.trim().includes('\n') && !isSitemapUrl(text.trim()) && !text.includes('</')
            )
              return;
            event.preventDefault();
            if (text.trim() === '') takeFiles(workbench, [...files], 'list');
            else add(text);
          }}
        />
        <div className="row">
          {typed.trim() !== '' && (
            <button
              type="button"
              className="primary"
              onClick={() => {
                add(typed, 'Typed text');
                setTyped('');
              }}
            >
              Add to the list
            </button>
          )}
          <FileButton multiple onFiles={(files) => takeFiles(workbench, files, 'list')}>
            Choose files{' '}
          </FileButton>{' '}
        </div>{' '}
      </div>
      <SitemapLinks urls={unreached.length > 0 ? unreached : sitemaps} />
    </>
  );
}

function CrawlerChoice(): ReactNode {
  const workbench = useWorkbench();
  const value = useSelector(({ draft }) => draft.listAgents ?? USUAL_LIST_AGENTS);
  return (
    <div>
      <CrawlerPicker
        label="Crawlers beside the tested one"
        multiple
        value={value}
        onChange={(listAgents) => changeDraft(workbench, { listAgents })}
      />
      <p className="fine-print">
        Put commas between them. The list shows up to {MAX_COLUMNS} crawlers.
      </p>
    </div>
  );
}

/** Some of what was added is missing from the results, or is in doubt. */
function needsALook({ sources, siteSources, size }: Contents): boolean {
  const parts = [...sources, ...siteSources].flatMap((source) => source.parts);
  return (
    size === 0 ||
    unreadSitemapsIn(sources).size > 0 ||
    sources.some(({ console }) => console?.reason === null) ||
    parts.some(({ caution, skipped }) => caution !== null || skipped.some(({ isLoss }) => isLoss))
  );
}

type Panel = 'crawlers' | 'files' | 'add';

export default function UrlListTab(): ReactNode {
  const loaded = useSelector((state) => state.list.loaded);
  const error = useSelector((state) => state.list.error);
  const { result, isStale, error: viewError } = useListView();
  const isUnsaved = useSelector(({ list, draft }) => list.unsaved.has(draft.id));
  const sitemaps = useSelector(
    useShallow(({ file }: State) =>
      isExample(file)
        ? []
        : sitemapLinesOf(file)
            .map(({ value }) => value)
            .filter(isFullUrl),
    ),
  );
  const hasUrls = Boolean(loaded?.contents.size);
  const view = hasUrls ? result : null;
  const [chosen, setChosen] = useState<Partial<Record<Panel, boolean>>>({});
  const isOpen = {
    crawlers: false,
    add: !hasUrls,
    files: Boolean(loaded && needsALook(loaded.contents)),
    ...chosen,
  };
  const toggle = (panel: Panel, label: string): ReactNode => (
    <SmallButton
      aria-expanded={isOpen[panel]}
      onClick={() => setChosen({ ...chosen, [panel]: !isOpen[panel] })}
    >
      {label} <Icon name="chevron" />
    </SmallButton>
  );
  const files = loaded ? loaded.contents.sources.length + loaded.contents.siteSources.length : 0;
  const panels = (
    <>
      {view && isOpen.crawlers && <CrawlerChoice />}
      {loaded && (
        <div hidden={hasUrls && !isOpen.files}>
          <Sources contents={loaded.contents} />
        </div>
      )}
      {view && <HostTable view={view} />}
      {(isOpen.add || !hasUrls) && <AddUrls isFirst={!loaded} sitemaps={loaded ? [] : sitemaps} />}
    </>
  );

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
      {view && (
        <div aria-busy={isStale}>
          <ListHeadline view={view}>
            <div className="row push-right">
              {toggle('crawlers', count(view.others.length + 1, 'crawler'))}
              {toggle('files', count(files, 'file'))}
              {toggle('add', 'Add URLs')}
            </div>
          </ListHeadline>
        </div>
      )}
      {panels}
      {view && (
        <div className="stack" aria-busy={isStale}>
          <ListSummary view={view} />
          <ListActions view={view} isStale={isStale} />
          <UrlTable view={view} />
        </div>
      )}
      {!loaded && (
        <>
          <p className="fine-print">
            For clicks, export Performance › Search results from Search Console. Sitemaps, feeds,
            HAR files and SEO crawlers’ exports work too. Up to 2,000,000 URLs are saved in this
            browser.
          </p>
          <Sample
            head={['URL', 'Clicks', 'Googlebot']}
            rows={[
              ['/boots/', '1,960', 'Can crawl it'],
              ['/guides/sizes', '1,204', 'Can’t crawl it'],
            ]}
          />
        </>
      )}
    </>
  );
}
