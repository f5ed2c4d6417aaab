import { NamedFields, type Layout } from './named.ts';

// IIS and CloudFront. A `#Fields:` line names the columns, and may come again with others.

function cellsOf(line: string, width: number): string[] {
  const cells = line.split(line.includes('\t') ? '\t' : ' ');
  if (cells.length === width || !line.includes('"')) return cells;
  return line.match(/"(?:[^"]|"")*"(?!\S)|\S+/g) ?? [];
}

export function w3cLayout(): Layout {
  const layout: Layout = {
    read(line) {
      if (/^#Fields:/i.test(line))
        layout.fields = new NamedFields(line.slice('#Fields:'.length).trim().split(/\s+/));
      if (/^#[A-Z][\w-]+:/.test(line)) return 'heading';
      if (!layout.fields) return null;
      const cells = cellsOf(line, layout.fields.names.length);
      if (cells.length < layout.fields.names.length) return null;
      return layout.fields.read(cells) ?? 'not-a-page';
    },
  };
  return layout;
}
