import { getOrCreate } from '../../../base/memo.ts';
import { jsonStart } from './layout.ts';
import { NamedFields, REQUEST_LINE, type Layout } from './named.ts';

// One JSON object on each line, perhaps behind a collector's prefix.

const MAX_DEPTH = 5;
const MAX_SHAPES = 500;
/** Caddy's other loggers repeat the request. */
const OTHER_LOGGER = /^(?:http(?!\.log\.access)|admin)\b/;

interface Flat {
  names: string[];
  values: string[];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Nested names are joined with dots. Headers may be lists of values, or of names with values. */
function flatten(name: string, value: unknown, flat: Flat, depth: number): void {
  if (typeof value === 'string' || typeof value === 'number') {
    const text = String(value);
    // The owner picks the names, so a request line counts under any.
    const isRequest = text.includes(' HTTP/') && REQUEST_LINE.test(text);
    flat.names.push(isRequest ? 'request line' : name);
    flat.values.push(text);
  } else if (!isObject(value) || depth > MAX_DEPTH) return;
  else if (!Array.isArray(value)) {
    for (const key in value) flatten(name ? `${name}.${key}` : key, value[key], flat, depth + 1);
  } else if (!value.some(isObject)) flatten(name, value.join(), flat, depth);
  else {
    for (const item of value.filter(isObject))
      if (typeof item.name === 'string')
        flatten(`${name}.${item.name}`, item.value, flat, depth + 1);
  }
}

function parsed(json: string): Record<string, unknown> | null {
  try {
    return JSON.parse(json) as Record<string, unknown>;
  } catch {
    return null;
  }
}

export function jsonLayout(): Layout {
  const shapes = new Map<string, NamedFields>();
  function fieldsNamed(names: string[]): NamedFields {
    const last = layout.fields;
    if (last?.names.length === names.length && last.names.every((name, at) => name === names[at]))
      return last;
    if (shapes.size > MAX_SHAPES) shapes.clear();
    return getOrCreate(shapes, names.join('\n'), () => new NamedFields(names));
  }
  const layout: Layout = {
    read(line) {
      const start = jsonStart(line);
      if (start < 0) return null;
      const record = parsed(line.slice(start).replace(/,$/, ''));
      if (!record) return start === 0 && !/\}\W*$/.test(line) ? 'cut-line' : null;
      if (typeof record.logger === 'string' && OTHER_LOGGER.test(record.logger))
        return 'other-message';
      const flat: Flat = { names: [], values: [] };
      flatten('', record, flat, 0);
      layout.fields = fieldsNamed(flat.names);
      const read = layout.fields.read(flat.values);
      if (read) return read;
      // Docker and other collectors keep a line of JSON as one text.
      const inner = flat.values.find((value) => value.startsWith('{"'));
      return layout.read(inner ?? '') ?? 'other-message';
    },
  };
  return layout;
}
