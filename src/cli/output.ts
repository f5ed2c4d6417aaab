import { toCsv, type Cell } from '../formats/csv.ts';

export type ExitCode = 0 | 1 | 2;

/** Control and direction characters from a file must not drive the terminal. */
function inert(text: string): string {
  return text.replace(
    /(?!\t)[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Prints one line. The escapes that it may add are valid inside JSON strings too. */
export function print(line: string): void {
  process.stdout.write(`${inert(line)}\n`);
}

/** Prints a file's text: exactly into a pipe or a file, and made inert for a terminal. */
export function printFile(text: string): void {
  process.stdout.write(process.stdout.isTTY ? text.split(/\r?\n/).map(inert).join('\n') : text);
}

export function printCsv(rows: Cell[][]): void {
  const safe = (cell: Cell): Cell => (typeof cell === 'string' ? inert(cell) : cell);
  process.stdout.write(toCsv(rows.map((row) => row.map(safe))));
}

export function printAside(line: string): void {
  process.stderr.write(`${inert(line)}\n`);
}

export function warn(message: string): void {
  printAside(`robots-workbench: ${message}`);
}

export function chooseFormat<Format extends string>(given: string, formats: Format[]): Format {
  const format = formats.find((candidate) => candidate === given);
  if (!format) throw new Error(`Unknown format "${given}". Use one of: ${formats.join(', ')}.`);
  return format;
}
