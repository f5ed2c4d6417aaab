import { hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import type { ReactNode } from 'react';
import { describeWeights } from '../../../core/lists/describe.ts';
import type { Tile } from '../../../core/lists/site-map.ts';
import { plainText } from '../../../core/text/message.ts';
import { useIsPhone, useReveal } from '../hooks.ts';
import {
  causeOf,
  fateOf,
  isBlocked,
  keyOfTile,
  nameOfTile,
  sizedTiles,
  type SizeBy,
} from '../../../core/lists/tiles.ts';

export interface TilesProps {
  tiles: Tile[];
  within: string;
  sizeBy: SizeBy;
  weightLabel: string | null;
  onZoom: (folder: string) => void;
}

interface Node {
  tile?: Tile;
  size?: number;
  children?: Node[];
}

export function Treemap({ tiles, within, sizeBy, weightLabel, onZoom }: TilesProps): ReactNode {
  const reveal = useReveal();
  // Laid out taller than it is drawn, so that tiles come out wide, as their words are.
  const [width, height, most] = useIsPhone() ? [3, 8, 7] : [12, 10, 14];
  const root = hierarchy<Node>({ children: sizedTiles(tiles, within, sizeBy, most) }).sum(
    ({ size = 0 }) => size,
  );
  const percent = (part: number, whole: number): string => `${(part / whole) * 100}%`;
  return (
    <div
      className="treemap"
      role="group"
      aria-label="Map"
      style={{ aspectRatio: (2 * width) / height }}
    >
      {treemap<Node>()
        .tile(treemapSquarify.ratio(1))
        .size([width, height])(root)
        .leaves()
        .map(({ data: { tile }, x0, y0, x1, y1 }) => {
          if (!tile) return null;
          const { folder, line, state } = tile;
          const name = nameOfTile(tile, within);
          const fate = `${fateOf(tile)}${isBlocked(tile) ? ` ${plainText(causeOf(tile))}` : ''}`;
          const weighed = describeWeights(tile, tile.weight > 0 ? weightLabel : null);
          const isFolder = folder !== null && folder !== within && !isBlocked(tile);
          return (
            <button
              key={keyOfTile(tile)}
              type="button"
              className={`tile ${state}`}
              title={[name, fate, weighed].filter(Boolean).join('\n')}
              aria-disabled={!isFolder && line === 0}
              style={{
                left: percent(x0, width),
                top: percent(y0, height),
                width: percent(x1 - x0, width),
                height: percent(y1 - y0, height),
              }}
              onClick={() => (isFolder ? onZoom(folder) : line > 0 && reveal(line))}
            >
              <code translate="no">{name}</code> <span>{fate}</span> <span>{weighed}</span>
            </button>
          );
        })}
    </div>
  );
}
