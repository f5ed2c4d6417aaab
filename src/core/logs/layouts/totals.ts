import Papa from 'papaparse';
import { parseCount } from '../../text/counts.ts';
import { dayOf, filled, statusOf, type LineReader } from './layout.ts';

// A table of requests that were counted elsewhere, with a header.

const COLUMNS = {
  target: /^(?:request|client ?request|cs)? ?(?:url|uri|path|page)$/,
  header: /^(?:http|client ?request)? ?(?:user ?agent|ua|agent|crawler|bot)$/,
  hits: /^(?:hits|requests|(?:request |hit )?count|total)$/,
  status: /^(?:http |response |edge ?response ?|sc )?status(?: ?code)?$/,
  bytes: /^bytes$/,
  day: /^(?:day|date)$/,
  address: /^(?:client ?)?ip$/,
  forwarded: /^(?:http )?x forwarded for$/,
};

type Places = Record<keyof typeof COLUMNS, number>;

function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter);
  return Papa.parse<string[]>(line, { delimiter }).data[0] ?? [];
}

function headerIn(line: string): { delimiter: string; places: Places; width: number } | undefined {
  if (line.length > 1000) return undefined;
  for (const delimiter of ['\t', ',', ';', '|']) {
    const names = cellsOf(line, delimiter).map((name) =>
      name.trim().toLowerCase().replace(/[_-]/g, ' '),
    );
    const places = Object.fromEntries(
      Object.entries(COLUMNS).map(([what, pattern]) => [
        what,
        names.findIndex((name) => pattern.test(name)),
      ]),
    ) as Places;
    if (Math.min(places.target, places.header, places.hits) >= 0)
      return { delimiter, places, width: names.length };
  }
  return undefined;
}

export function totalsReader(): LineReader {
  let table: ReturnType<typeof headerIn>;
  return (line) => {
    if (!table) {
      table = headerIn(line);
      return table ? 'heading' : null;
    }
    const { delimiter, places, width } = table;
    const cells = cellsOf(line, delimiter);
    const cell = (what: keyof Places): string | null => filled(cells[places[what]]?.trim());
    const hits = parseCount(cell('hits') ?? '');
    // With another number of cells, a separator within one of them has moved the rest.
    if (hits === null || cells.length !== width) return 'bad-row';
    return {
      target: cell('target') ?? '',
      header: cell('header'),
      address: cell('address'),
      forwarded: cell('forwarded'),
      site: null,
      day: dayOf(cell('day') ?? ''),
      status: statusOf(cell('status')),
      bytes: parseCount(cell('bytes') ?? '') ?? 0,
      hits,
    };
  };
}
