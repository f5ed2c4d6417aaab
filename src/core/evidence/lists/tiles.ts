import { hierarchy, treemap, treemapSquarify } from 'd3-hierarchy';
import { groupBy } from '../../base/memo.ts';
import { lineRef, plainText, say, type Message } from '../../base/text/message.ts';
import { formatNumber } from '../../base/text/words.ts';
import { readable } from '../../effects/phrases.ts';
import { describeWeights } from './describe.ts';
import { merged, type Tile, type TileState } from './site-map.ts';
import type { Tally } from './tally.ts';

export type SizeBy = keyof Tally;

const STATE_WORDS: Record<TileState, string> = {
  open: 'allowed',
  blocked: 'blocked',
  'newly-open': 'newly allowed',
  'newly-blocked': 'newly blocked',
};

export function isBlocked({ state }: Tile): boolean {
  return state.endsWith('blocked');
}

export function nameOfTile({ folder, detail }: Tile, within: string): string {
  if (folder === within && detail === '')
    return folder === '/' ? 'Top-level pages' : `Pages in ${readable(folder)}`;
  if (folder === within && (folder === '/' || detail.startsWith('/'))) return readable(detail);
  const place = folder ?? 'Other folders';
  return readable(`${place} ${detail}`.trim());
}

export function fateOf(tile: Tile): string {
  return `${formatNumber(tile.count)} ${STATE_WORDS[tile.state]}`;
}

export function blockerOf({ line, hasOtherLines }: Tile): Message {
  return say`by ${lineRef(line)}${hasOtherLines ? ' and others' : ''}`;
}

export function keyOfTile({ folder, detail, state }: Tile): string {
  return `${folder} ${detail} ${state}`;
}

const MAX_PARAMETERS = 2;
const CHANGED_TILES = 3;
const BLOCKED_TILES = 4;

/** A subfolder with many parameters shows them as one, until the map is zoomed into it. */
function withFewParameters(tiles: Tile[], within: string): Tile[] {
  const isParameter = ({ folder, detail }: Tile): boolean =>
    folder !== within && detail.startsWith('?');
  const groups = groupBy(tiles, (tile) =>
    isParameter(tile) ? `${tile.folder} ${tile.state}` : tile,
  );
  return merged(
    [...groups.values()].flatMap((group) =>
      group.length > MAX_PARAMETERS ? group.map((tile) => ({ ...tile, detail: '?…' })) : group,
    ),
  );
}

/** The `most` largest tiles, the largest blocked and the weightiest changed ones, with the rest gathered by state. */
function sizedTiles(
  all: Tile[],
  within: string,
  by: SizeBy,
  most: number,
): { tile: Tile; size: number }[] {
  const tiles = withFewParameters(all, within).sort((a, b) => b[by] - a[by]);
  const changed = tiles
    .filter(({ state }) => state.startsWith('newly'))
    .sort((a, b) => b.weight - a.weight);
  const blocked = tiles.filter((tile) => isBlocked(tile) && tile.folder !== null);
  const kept = new Set([
    ...tiles.slice(0, most),
    ...changed.slice(0, CHANGED_TILES),
    ...blocked.slice(0, BLOCKED_TILES),
  ]);
  // So that a small area, which may be the newly blocked one, can still be read and clicked.
  const least = (tiles.reduce((sum, tile) => sum + tile[by], 0) || 1) / (2 * most);
  return merged(
    tiles.map((tile) => (kept.has(tile) ? tile : { ...tile, folder: null, detail: '' })),
  )
    .map((tile) => ({ tile, size: Math.max(tile[by], least) }))
    .sort((a, b) => b.size - a.size);
}

/** In percent of the map. */
export interface Place {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Laid out twice as tall as it is drawn, so that tiles come out wide, as their words are. */
export function placeTiles(
  tiles: Tile[],
  within: string,
  by: SizeBy,
  { aspectRatio, most }: { aspectRatio: number; most: number },
): { tile: Tile; place: Place }[] {
  type Item = { tile?: Tile; size?: number; children?: Item[] };
  const root = hierarchy<Item>({ children: sizedTiles(tiles, within, by, most) }).sum(
    ({ size = 0 }) => size,
  );
  const stretch = aspectRatio / 2;
  return treemap<Item>()
    .tile(treemapSquarify.ratio(1))
    .size([100 * stretch, 100])(root)
    .leaves()
    .flatMap(({ data: { tile }, x0, y0, x1, y1 }) =>
      tile
        ? {
            tile,
            place: { left: x0 / stretch, top: y0, width: (x1 - x0) / stretch, height: y1 - y0 },
          }
        : [],
    );
}

/** What a tile says below its name. */
export function factsOf(tile: Tile, weightLabel: string | null): string[] {
  return [
    `${fateOf(tile)}${isBlocked(tile) ? ` ${plainText(blockerOf(tile))}` : ''}`,
    describeWeights(tile, tile.weight > 0 ? weightLabel : null),
  ];
}
