import Papa from 'papaparse';

export type Cell = string | number | boolean | null;

/** CSV rows with CRLF ends. A cell that a spreadsheet would run as a formula stays text. */
export function toCsv(rows: Cell[][]): string {
  return rows.length === 0 ? '' : `${Papa.unparse(rows, { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
}
