import Papa from 'papaparse';
import { NamedFields, type Layout } from './named.ts';

// CSV and the like, with a header. A row is one request, or several where a column counts them.

const DELIMITERS = ['\t', ',', ';', '|'];
const MAX_HEADER_LENGTH = 5000;

/** Null where a quoted cell is still open. */
function cellsOf(line: string, delimiter: string): string[] | null {
  if (!line.includes('"')) return line.split(delimiter);
  const { data, errors } = Papa.parse<string[]>(line, { delimiter, newline: '\n' });
  return errors.some(({ code }) => code === 'MissingQuotes') ? null : (data[0] ?? []);
}

/** Names hold no URL, address or time, so they are fit to show. */
function headerIn(line: string): { delimiter: string; names: string[] } | undefined {
  if (line.length > MAX_HEADER_LENGTH || /\d[.:]\d+[.:]\d|:\/\//.test(line)) return undefined;
  return DELIMITERS.filter((delimiter) => line.includes(delimiter))
    .map((delimiter) => ({
      delimiter,
      names: (cellsOf(line, delimiter) ?? []).map((name) => name.trim()),
    }))
    .filter(({ names }) => names.length > 1 && !names.some((name) => name.startsWith('/')))
    .sort((a, b) => b.names.length - a.names.length)[0];
}

export function tableLayout(): Layout {
  let table: { delimiter: string; fields: NamedFields } | undefined;
  function readRow(line: string): ReturnType<Layout['read']> {
    if (!table) return null;
    const cells = cellsOf(line, table.delimiter);
    if (!cells) return 'open-row';
    // With another number of cells, a separator within one of them has moved the rest.
    if (cells.length !== table.fields.names.length) return 'bad-row';
    return table.fields.read(cells) ?? 'not-a-page';
  }
  const layout: Layout = {
    read(line) {
      // Files may have been joined, each with its header.
      const header = table && line.includes('/') ? undefined : headerIn(line);
      if (!header) return readRow(line);
      const fields = new NamedFields(header.names);
      if (fields.has('target') ? fields.has('header') : !table && fields.has('message')) {
        table = { delimiter: header.delimiter, fields: (layout.fields = fields) };
        return 'heading';
      }
      // A title may stand above the header.
      if (!table && fields.names.length > (layout.fields?.names.length ?? 0))
        layout.fields = fields;
      return readRow(line);
    },
  };
  return layout;
}
