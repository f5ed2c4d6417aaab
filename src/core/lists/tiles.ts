import { merged, type Tile, type TileState } from './site-map.ts';
import type { Tally } from './tally.ts';
import { groupBy } from '../memo.ts';
import { lineRef, say, type Message } from '../text/message.ts';
import { formatNumber } from '../text/words.ts';
import { readable } from '../wording/terms.ts';

export type SizeBy = keyof Tally;

const STATE_WORDS: Record<TileState, string> = {
  open: 'open',
  blocked: 'blocked',
  'newly-open': 'newly open',
  'newly-blocked': 'newly blocked',
};

export function isBlocked({ state }: Tile): boolean {
  return state.endsWith('blocked');
}

export function nameOfTile({ folder, detail }: Tile, within: string): string {
  const place = folder === within && detail === '' ? `pages in ${folder}` : (folder ?? 'others');
  return readable(`${place} ${detail}`.trim());
}

export function fateOf(tile: Tile): string {
  return `${formatNumber(tile.count)} ${STATE_WORDS[tile.state]}`;
}

export function causeOf({ line, hasOtherLines }: Tile): Message {
  return say`by ${lineRef(line)}${hasOtherLines ? ' and others' : ''}`;
}

export function keyOfTile({ folder, detail, state }: Tile): string {
  return `${folder} ${detail} ${state}`;
}

const MAX_PARAMETERS = 2;
const CHANGED_TILES = 3;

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

/** The `most` largest tiles and the weightiest changed ones, with the rest gathered by state. */
export function sizedTiles(
  all: Tile[],
  within: string,
  by: SizeBy,
  most: number,
): { tile: Tile; size: number }[] {
  const tiles = withFewParameters(all, within).sort((a, b) => b[by] - a[by]);
  const changed = tiles
    .filter(({ state }) => state.startsWith('newly'))
    .sort((a, b) => b.weight - a.weight);
  const kept = new Set([...tiles.slice(0, most), ...changed.slice(0, CHANGED_TILES)]);
  // So that a small area, which may be the newly blocked one, can still be read and clicked.
  const least = (tiles.reduce((sum, tile) => sum + tile[by], 0) || 1) / (2 * most);
  return merged(
    tiles.map((tile) => (kept.has(tile) ? tile : { ...tile, folder: null, detail: '' })),
  )
    .map((tile) => ({ tile, size: Math.max(tile[by], least) }))
    .sort((a, b) => b.size - a.size);
}
