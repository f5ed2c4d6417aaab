import { Fragment, useRef, useState, type ReactNode } from 'react';
import { clip, count, list } from '../../../core/base/text/words.ts';
import { readable } from '../../../core/effects/terms.ts';
import type { SizeBy } from '../../../core/evidence/lists/tiles.ts';
import { chosenCrawlerName } from '../../state/jobs.ts';
import { mapJob } from '../../state/list-jobs.ts';
import { Chip, LinkButton } from '../common/buttons.tsx';
import { Failure } from '../common/Failure.tsx';
import { useJob, useSelector } from '../hooks.ts';
import { ListElsewhere } from '../url-list/ListStatus.tsx';
import { TileTable } from './TileTable.tsx';
import { Treemap, type TilesProps } from './Treemap.tsx';

function Trail({ within, onZoom }: Required<Pick<TilesProps, 'within' | 'onZoom'>>): ReactNode {
  const folders = [...within.matchAll(/\//g)].map(({ index }) => within.slice(0, index + 1));
  return (
    <nav className="row" aria-label="Folders above">
      {folders.slice(0, -1).map((folder) => (
        <Fragment key={folder}>
          <LinkButton onClick={() => onZoom(folder)}>
            {folder === '/' ? 'Whole site' : <code translate="no">{readable(folder)}</code>}
          </LinkButton>
          ›
        </Fragment>
      ))}
      <code translate="no">{readable(within)}</code>
    </nav>
  );
}

export default function SiteMap(): ReactNode {
  const [folder, setFolder] = useState('/');
  const [chosenSize, setSize] = useState<SizeBy>('count');
  const [isTable, setIsTable] = useState(false);
  const { result, isStale, error } = useJob(mapJob, folder);
  const agent = useSelector(chosenCrawlerName);
  const loaded = useSelector(({ list: urls }) => urls.loaded);
  const heading = useRef<HTMLHeadingElement>(null);
  if (!loaded) return null;
  const { weightLabel, hasHits } = loaded.contents;
  const sizes = { count: 'URLs', weight: weightLabel, hits: hasHits ? 'Hits' : null };
  const sizeBy = sizes[chosenSize] ? chosenSize : 'count';
  const Tiles = isTable ? TileTable : Treemap;
  const total = result?.tiles.reduce((sum, tile) => sum + tile.count, 0) ?? 0;

  function zoom(into: string): void {
    setFolder(into);
    // The button that had the focus is about to go.
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section className="card">
      <div className="row">
        <h2 ref={heading} tabIndex={-1}>
          Your site as {clip(agent, 40)} sees it
        </h2>
        <div className="row push-right">
          {(weightLabel !== null || hasHits) && (
            <label className="muted">
              Size by{' '}
              <select value={sizeBy} onChange={({ target }) => setSize(target.value as SizeBy)}>
                {Object.entries(sizes).map(
                  ([value, label]) =>
                    label && (
                      <option key={value} value={value}>
                        {clip(label, 30)}
                      </option>
                    ),
                )}
              </select>
            </label>
          )}
          <Chip isOn={isTable} onClick={() => setIsTable(!isTable)}>
            Table
          </Chip>
        </div>
      </div>
      <div className="map-body stack">
        <ListElsewhere />
        <Failure message={error} />
        {result && result.within !== '/' && <Trail within={result.within} onZoom={zoom} />}
        {result && total === 0 && (
          <p>
            No URL in your list is on this file’s host. The URL list shows which robots.txt each
            host uses.
          </p>
        )}
        {result && total > 0 && (
          <div className="stack" aria-busy={isStale}>
            <Tiles {...result} sizeBy={sizeBy} weightLabel={weightLabel} onZoom={zoom} />
            <p className="fine-print">
              {count(total, 'URL')} {loaded.contents.hosts.length > 1 && `on ${result.host} `}from{' '}
              {list(loaded.files.map(({ name }) => name))}.{' '}
              {!isTable && 'Click a folder to open it, or a blocked area to see its line.'}
            </p>
          </div>
        )}
      </div>
    </section>
  );
}
