import { withSpaces } from '../../crawlers/find.ts';
import { decodeEscapes } from '../../text/escapes.ts';
import { dayOf, filled, statusOf, type LineReader } from './layout.ts';

// IIS and CloudFront. A `#Fields:` line names the columns, and may come again with others.

export function w3cReader(): LineReader {
  let columns: Map<string, number> | undefined;
  return (line) => {
    if (/^#Fields:/i.test(line)) {
      const names = line.toLowerCase().trim().split(/\s+/).slice(1);
      columns = new Map(names.map((name, index) => [name, index]));
    }
    if (/^#[A-Z][\w-]+:/.test(line)) return 'heading';
    if (!columns) return null;
    const cells = line.split(line.includes('\t') ? '\t' : ' ');
    if (cells.length < columns.size) return null;
    const isCloudFront = columns.has('x-edge-location');
    function cell(name: string): string | null {
      const value = filled(cells[columns?.get(name) ?? -1]);
      // CloudFront escapes each field once more than it was sent.
      return value && isCloudFront ? decodeEscapes(value, /[ -~]/) : value;
    }
    const query = cell('cs-uri-query');
    const header = cell('cs(user-agent)');
    return {
      target: (cell('cs-uri-stem') ?? cell('cs-uri') ?? '') + (query === null ? '' : `?${query}`),
      header: header && withSpaces(header),
      address: cell('c-ip'),
      forwarded: cell('x-forwarded-for') ?? cell('cs(x-forwarded-for)'),
      site: cell(isCloudFront ? 'x-host-header' : 'cs-host'),
      day: dayOf(cell('date') ?? ''),
      status: statusOf(cell('sc-status')),
      bytes: Number(cell('sc-bytes')) || 0,
      hits: 1,
    };
  };
}
