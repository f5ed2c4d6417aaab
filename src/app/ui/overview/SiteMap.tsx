import { Fragment, useRef, useState, type ReactNode } from 'react';
import { clip, count, list } from '../../../core/base/text/words.ts';
import { readable } from '../../../core/effects/phrases.ts';
import { describeWeights } from '../../../core/evidence/lists/describe.ts';
import {
  blockerOf,
  fateOf,
  keyOfTile,
  nameOfTile,
  type SizeBy,
} from '../../../core/evidence/lists/tiles.ts';
import { chosenCrawlerName } from '../../state/jobs.ts';
import { mapJob } from '../../state/list-jobs.ts';
import { Failure } from '../common/alerts.tsx';
import { Chip, LinkButton } from '../common/buttons.tsx';
import { Prose } from '../common/Prose.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import { useJob, useSelector } from '../hooks.ts';
import { ListElsewhere } from '../url-list/ListStatus.tsx';
import { Treemap, type TilesProps } from './Treemap.tsx';

/** The map's twin. */
export function TileTable({ tiles, within, sizeBy, weightLabel, onZoom }: TilesProps): ReactNode {
  const [shown, more] = useShowMore(
    tiles.toSorted((a, b) => b[sizeBy] - a[sizeBy]),
    20,
  );
  const hasWeights = tiles.some((tile) => describeWeights(tile, weightLabel) !== '');
  return (
    <div>
      <table className="tile-table" aria-label="Areas of the site">
        <TableHead headings={['Area', 'URLs', hasWeights && 'Traffic']} />
        <tbody>
          {shown.map((tile) => {
            const { folder, line } = tile;
            const name = <code translate="no">{nameOfTile(tile, within)}</code>;
            return (
              <tr key={keyOfTile(tile)}>
                <td>
                  {folder === null || folder === within ? (
                    name
                  ) : (
                    <LinkButton onClick={() => onZoom?.(folder)}>{name}</LinkButton>
                  )}
                </td>
                <td>
                  {fateOf(tile)} {line > 0 && <Prose text={blockerOf(tile)} />}
                </td>
                {hasWeights && <td>{describeWeights(tile, weightLabel)}</td>}
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </div>
  );
}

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
