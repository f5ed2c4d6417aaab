import { parseCount } from '../../../base/text/counts.ts';
import { decodeEscapes } from '../../../base/text/encoding.ts';
import { clip, inert } from '../../../base/text/words.ts';
import { withSpaces } from '../../../robots/crawlers/find.ts';
import { namesRequestedUrl } from './field-names.ts';
import { columnsFor, FIELDS, withQuery, type Field } from './field-names.ts';
import { hourOf } from './layout.ts';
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

/** Each by a field that only it has, and the one that holds the URL as it was requested. */
const KNOWN_LAYOUTS = [
  ['Cloudflare', 'ClientRequestURI', 'ClientRequestURI'],
  ['Caddy', 'request.proto', 'request.uri'],
  ['Traefik', 'DownstreamStatus', 'RequestPath'],
  ['Vercel', 'proxy.path', 'proxy.path'],
  ['Vercel', 'requestQueryString', 'requestPath'],
  ['Google Cloud', 'httpRequest.requestUrl', 'httpRequest.requestUrl'],
  ['Azure', 'properties.requestUri', 'properties.requestUri'],
  ['Elastic', 'url.original', 'url.original'],
  ['Envoy', 'response_flags', 'path'],
  ['CloudFront', 'x-edge-location', 'cs-uri-stem'],
  ['IIS', 'sc-win32-status', 'cs-uri-stem'],
  ['nginx', 'request_uri', 'request_uri'],
] as const;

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
  private readonly product: string | undefined;
  /** The fields that could each be the URL, where no name says that it is the one requested. */
  private readonly rivals: number[];
  /** Set once those have named different pages. */
  doubt: string | undefined;

  constructor(readonly names: readonly string[]) {
    const entries = FIELDS.map((field) => [field, columnsFor(field, names)]);
    this.columns = Object.fromEntries(entries) as Record<Field, number[]>;
    this.isCloudFront = names.some((name) => /^x.edge.location$/i.test(name));
    const [product, , url = ''] =
      KNOWN_LAYOUTS.find(([, ...fields]) => fields.every((field) => names.includes(field))) ?? [];
    this.product = product;
    const { target: targets } = this.columns;
    if (product) this.columns.target = [...new Set([names.indexOf(url), ...targets])];
    this.rivals = product || namesRequestedUrl(names[targets[0] ?? -1] ?? '') ? [] : targets;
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

  /** Such as "Caddy’s format, with the URL in “request.uri”". */
  describe(syntax: string): string {
    const [column] = this.columns.target;
    const format = this.product ? `${this.product}’s format` : syntax;
    return column === undefined ? format : `${format}, with the URL in ${this.quoted(column)}`;
  }

  has(field: Field): boolean {
    return this.columns[field].length > 0;
  }

  /** Null where the values hold no request. */
  read(values: readonly string[]): LogRequest | NonRequest | null {
    const text = (field: Field): string | null => this.first(field, values, String);
    const wrapped = this.has('header') ? null : this.first('message', values, readPositional);
    if (wrapped) return wrapped;
    const written = this.targetIn(values) ?? text('target');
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
      hour: this.first('time', values, hourOf),
      status: this.first('status', values, statusOf),
      bytes: this.first('bytes', values, parseCount) ?? 0,
      hits,
    };
  }

  private quoted(column: number): string {
    return `“${inert(clip(this.names[column] ?? '', 40))}”`;
  }

  /** Of two fields for one page, the one with the query. Of two for different pages, the better named. */
  private targetIn(values: readonly string[]): string | null {
    if (this.rivals.length < 2) return this.first('target', values, urlIn);
    const [best, ...others] = this.rivals.flatMap((column) => {
      const url = urlIn(values[column]?.trim() ?? '');
      return url === null ? [] : { column, url, page: url.replace(/^\w+:\/\/[^/]*|\?.*/g, '') };
    });
    if (!best) return this.first('target', values, urlIn);
    const other = others.find(({ page }) => page !== best.page);
    if (other)
      this.doubt ??= `Its fields ${this.quoted(best.column)} and ${this.quoted(other.column)} hold different URLs, and the first was used. If the other is what visitors requested, rename it to “request_uri”.`;
    const alike = [best, ...others].filter(({ page }) => page === best.page);
    return (alike.find(({ url }) => url.includes('?')) ?? best).url;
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
