import type { ReactNode } from 'react';
import { describeWeights } from '../../../core/evidence/lists/describe.ts';
import { blockerOf, fateOf, keyOfTile, nameOfTile } from '../../../core/evidence/lists/tiles.ts';
import { LinkButton } from '../common/buttons.tsx';
import { Prose } from '../common/Prose.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { useShowMore } from '../common/use-show-more.tsx';
import type { TilesProps } from './Treemap.tsx';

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
