import type { ReactNode } from 'react';
import type { Tile } from '../../../core/evidence/lists/site-map.ts';
import {
  factsOf,
  isBlocked,
  keyOfTile,
  nameOfTile,
  placeTiles,
  type SizeBy,
} from '../../../core/evidence/lists/tiles.ts';
import { useIsPhone, useReveal } from '../hooks.ts';
import './site-map.css';

export interface TilesProps {
  tiles: Tile[];
  within: string;
  sizeBy: SizeBy;
  weightLabel: string | null;
  onZoom?: (folder: string) => void;
}

export function Treemap({
  tiles,
  within,
  sizeBy,
  weightLabel,
  onZoom,
  isLow,
}: TilesProps & { isLow?: boolean }): ReactNode {
  const reveal = useReveal();
  const isPhone = useIsPhone();
  const shape = { aspectRatio: isLow ? 4.6 : 3, most: isPhone ? 5 : 14 };
  return (
    <div
      className="treemap"
      role="group"
      aria-label="Map"
      style={isPhone ? undefined : { aspectRatio: shape.aspectRatio }}
    >
      {placeTiles(tiles, within, sizeBy, shape).map(({ tile, place }) => {
        const { folder, line, state } = tile;
        const name = nameOfTile(tile, within);
        const facts = factsOf(tile, weightLabel);
        const isFolder = onZoom && folder !== null && folder !== within && !isBlocked(tile);
        return (
          <button
            key={keyOfTile(tile)}
            type="button"
            className={`tile ${state}`}
            title={[name, ...facts].filter(Boolean).join('\n')}
            aria-disabled={!isFolder && line === 0}
            style={
              isPhone
                ? { flexGrow: place.width * place.height }
                : Object.fromEntries(
                    Object.entries(place).map(([side, percent]) => [side, `${percent}%`]),
                  )
            }
            onClick={() => (isFolder ? onZoom(folder) : line > 0 && reveal(line))}
          >
            <code translate="no">{name}</code>
            {facts.map((fact, index) => (
              <span key={index}> {fact}</span>
            ))}
          </button>
        );
      })}
    </div>
  );
}
