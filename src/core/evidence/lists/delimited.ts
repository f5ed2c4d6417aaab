import Papa from 'papaparse';
import { findLayout, hasUrlIn, SAMPLE_ROWS, type Layout } from './layout.ts';
import type { Table } from './table.ts';

const DELIMITERS = ['\t', ',', ';', '|'];

function eachRow(text: string, delimiter: string, take: (row: string[]) => void): void {
  let from = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      if (errors.length === 0) take(data);
      // A stray quote would swallow the rows below it, so that stretch is taken line by line.
      else {
        for (const line of text.slice(from, meta.cursor).replace(/\n$/, '').split('\n')) {
          const row = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
          take(
            (row.errors.length === 0 && row.data[0]) ||
              line.split(delimiter).map((cell) => cell.replace(/^"|"\s*$/g, '')),
          );
        }
      }
      from = meta.cursor;
    },
  });
}

interface Candidate {
  delimiter: string;
  sample: string[][];
  layout: Layout;
  /** The rows that have a URL, and as many cells as the header or else the first such row. */
  fitting: number;
}

function tryDelimiter(start: string, delimiter: string): Candidate[] {
  if (!start.includes(delimiter)) return [];
  const sample: string[][] = [];
  eachRow(start, delimiter, (row) => sample.length < SAMPLE_ROWS && sample.push(row));
  const layout = findLayout(sample);
  if (!layout) return [];
  const data = sample.filter((row) => hasUrlIn(row, layout.url));
  const width = (layout.headerRow === null ? data[0] : sample[layout.headerRow])?.length ?? 0;
  const fitting = data.filter(
    (row) => row.length > 1 && (row.length === width || delimiter === '\t'),
  ).length;
  const hasHeader = layout.headerRow !== null && width > 1;
  // With no header, a separator that only some lines have is part of their URLs.
  const isTable = hasHeader
    ? data.filter((row) => row.length > 1).length >= data.length / 2
    : fitting > data.length * 0.9 && (data.length > 1 || delimiter === '\t');
  return isTable ? [{ delimiter, sample, layout, fitting }] : [];
}

/** Reads text as CSV or TSV. Null where it is a plain list. `start` is its first lines. */
export function asTable(text: string, start: string): (Table & { delimiter: string }) | null {
  const [best] = DELIMITERS.flatMap((delimiter) => tryDelimiter(start, delimiter)).sort(
    (a, b) =>
      Number(a.layout.headerRow === null) - Number(b.layout.headerRow === null) ||
      b.fitting - a.fitting,
  );
  if (!best) return null;
  const { delimiter, sample, layout } = best;
  return { delimiter, sample, layout, eachRow: (take) => eachRow(text, delimiter, take) };
}
