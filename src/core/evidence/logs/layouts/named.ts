import { parseCount } from '../../../base/text/counts.ts';
import { decodeEscapes } from '../../../base/text/encoding.ts';
import { withSpaces } from '../../../robots/crawlers/find.ts';
import { columnsFor, FIELDS, withQuery, type Field } from './field-names.ts';
import {
  dayOf,
  filled,
  siteAt,
  statusOf,
  withoutUsualPort,
  type LogRequest,
  type NonRequest,
} from './layout.ts';
import { readPositional } from './positional.ts';

export const REQUEST_LINE = /^[A-Z]{3,7} (.+?)(?: HTTP\/[\d.]+(?: |$)|$)/;
const HOST_AND_PATH = /^((?:[\w-]+\.)+[a-z]{2,}(?::\d+)?)(\/.*)?$/is;
const IP_ADDRESS = /^[\d.]+$|:.*:/;

export interface Layout {
  /** Null for a line of another layout. An `open-row` ends within a quoted cell. */
  read: (line: string) => LogRequest | NonRequest | 'open-row' | null;
  /** The latest that it met. */
  fields?: NamedFields;
}

/** Some fields by their names, whether those come from JSON, a table's header or a `#Fields:` line. */
export class NamedFields {
  private readonly columns: Record<Field, number[]>;
  /** CloudFront escapes each field once more than it was sent, and its `cs(Host)` is its own name. */
  private readonly isCloudFront: boolean;
  /** A list of URLs, such as a crawl's export, could have these fields too. */
  readonly mayBeList: boolean;

  constructor(readonly names: readonly string[]) {
    const entries = FIELDS.map((field) => [field, columnsFor(field, names)]);
    this.columns = Object.fromEntries(entries) as Record<Field, number[]>;
    this.isCloudFront = names.some((name) => /^x.edge.location$/i.test(name));
    // A cache's `hits`, or a count deep in a record, are no number of requests.
    const isOfCache = names.some((name) => /cache/i.test(name));
    this.columns.hits = this.columns.hits.filter((at) => !isOfCache && !names[at]?.includes('.'));
    const [target = -1] = this.columns.target;
    const [header = -1] = this.columns.header;
    // An `agent` beside a date or a status may be a person.
    const signs: Field[] = /user|ua/i.test(names[header] ?? '')
      ? ['hits', 'address', 'status', 'time']
      : ['hits', 'address'];
    const isOfRequests = header >= 0 && signs.some((field) => this.has(field));
    this.mayBeList = !isOfRequests && !/req|uri/i.test(names[target] ?? 'request');
    // nginx's `request_uri` has the query that was sent, and its `args` are those after any rewrite.
    if (/^request(?:_uri| line)?$/.test(names[target] ?? ''))
      this.columns.query = this.columns.query.filter(
        (column) => !/^(?:args|query_string)$/.test(names[column] ?? ''),
      );
  }

  has(field: Field): boolean {
    return this.columns[field].length > 0;
  }

  /** Null where the values hold no request. */
  read(values: readonly string[]): LogRequest | NonRequest | null {
    const text = (field: Field): string | null => this.first(field, values, String);
    const wrapped = this.has('header') ? null : this.first('message', values, readPositional);
    if (wrapped) return wrapped;
    const written = this.first('target', values, urlIn) ?? text('target');
    if (written === null) return null;
    const hits = this.has('hits') ? parseCount(text('hits') ?? '') : 1;
    if (hits === null) return 'bad-row';

    let host = text('site');
    let address = text('address');
    // Apache's own word for the client is "host".
    if (address === null && IP_ADDRESS.test(host ?? '')) [address, host] = [host, null];
    if (this.isCloudFront && host?.endsWith('.cloudfront.net')) host = null;
    const { site, path } = placeOf(written, host);
    const header = text('header');
    return {
      target: withQuery(path, text('query')),
      header: header && withSpaces(header),
      address,
      forwarded: text('forwarded'),
      site,
      day: this.first('time', values, dayOf),
      status: this.first('status', values, statusOf),
      bytes: this.first('bytes', values, parseCount) ?? 0,
      hits,
    };
  }

  /** From the best named column whose value makes sense. */
  private first<Value>(
    field: Field,
    values: readonly string[],
    parse: (text: string) => Value | null,
  ): Value | null {
    for (const column of this.columns[field]) {
      const cell = values[column]?.trim();
      const text = filled(cell?.startsWith('"') && cell.endsWith('"') ? cell.slice(1, -1) : cell);
      const value = text && parse(this.isCloudFront ? decodeEscapes(text, /[ -~]/) : text);
      if (value !== null && value !== '') return value;
    }
    return null;
  }
}

function urlIn(text: string): string | null {
  return /^(?:\/|https?:\/\/)/i.test(text) ? text : (REQUEST_LINE.exec(text)?.[1] ?? null);
}

/** A path may come with its host in front, or without its first slash. */
function placeOf(target: string, host: string | null): { site: string | null; path: string } {
  if (target.startsWith('/')) return { site: siteAt(host), path: target };
  // A whole URL knows better than a `host` field, which may name the machine.
  if (/^https?:\/\//i.test(target)) return { site: null, path: withoutUsualPort(target) };
  const [, name, path] = HOST_AND_PATH.exec(target) ?? [];
  if (name && path) return { site: siteAt(name), path };
  const isPath = host !== null && /^[\w%][^:\s]*(?:\?|$)/.test(target);
  return { site: siteAt(host), path: target === host ? '/' : isPath ? `/${target}` : target };
}
