import { zipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../base/input-error.ts';
import { clip, count, formatNumber } from '../../base/text/words.ts';
import type { Part } from './unpack.ts';

/** The reader fills the whole grid up to a sheet's last cell, at about 8 bytes a cell and 80 a row. */
const MAX_GRID_CELLS = 25_000_000;
const CELLS_PER_ROW = 10;

interface Extent {
  rows: number;
  columns: number;
  /** The last cell with a value in the last column. */
  corner: string;
}

function extentOf(xml: Uint8Array): Extent {
  const extent = { rows: 0, columns: 0, corner: '' };
  let address = '';
  const parser = new Parser(
    {
      onopentag(tag, { r = '' }) {
        const name = tag.slice(tag.indexOf(':') + 1);
        if (name === 'c') address = r;
        if (name === 'c' || name === 'row')
          extent.rows = Math.max(extent.rows, Number(r.replace(/^\D+/, '')) || 0);
        if (name !== 'v' && name !== 'is') return;
        const column = [...address.replace(/\d.*/s, '')].reduce(
          (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
          0,
        );
        if (column >= extent.columns) Object.assign(extent, { columns: column, corner: address });
      },
    },
    { xmlMode: true },
  );
  parser.end(new TextDecoder().decode(xml));
  return extent;
}

function checkGridSize(name: string, entries: Record<string, Uint8Array>): void {
  let cells = 0;
  for (const xml of Object.values(entries)) {
    const { rows, columns, corner } = extentOf(xml);
    if ((cells += rows * (columns + CELLS_PER_ROW)) <= MAX_GRID_CELLS) continue;
    throw new InputError(
      `${name} spans ${count(rows, 'row')} and ${count(columns, 'column')}, past the limit of ${formatNumber(MAX_GRID_CELLS)} cells. Delete any stray cell, such as ${clip(corner, 12)}, or save the sheet as CSV.`,
    );
  }
}

/** With a fourth decimal, no number can be taken for one with a mark between its thousands. */
function textOf(cell: unknown): string {
  const text = String((cell as string | number | null) ?? '');
  return typeof cell === 'number' && /\.\d{3}$/.test(text) ? `${text}0` : text;
}

export async function sheetsOf(name: string, entries: Record<string, Uint8Array>): Promise<Part[]> {
  checkGridSize(name, entries);
  // Stored again from the entries whose size was checked, so that the reader unpacks nothing.
  const sheets = await readWorkbook(new Blob([zipSync(entries, { level: 0 })]));
  return sheets.map(({ sheet, data }) => ({
    name: sheets.length === 1 ? name : `${name} › ${sheet}`,
    rows: data.map((row) =>
      row.slice(0, row.findLastIndex((cell) => cell !== null) + 1).map(textOf),
    ),
  }));
}
