import { DAY_MS } from '../statuses.ts';

/** One line of a log. What the layout does not hold is null. */
export interface LogRequest {
  /** As sent: a path with its query, or a whole URL. */
  target: string;
  /** The User-Agent header. */
  header: string | null;
  /** Who connected, or a list that ends with the nearest. */
  address: string | null;
  /** The X-Forwarded-For header. */
  forwarded: string | null;
  /** An origin or a bare host. */
  site: string | null;
  /** Days since 1970, by the log's own clock. */
  day: number | null;
  hour: number | null;
  /** What the server answered. */
  status: number | null;
  bytes: number;
  /** More than 1 in a table of totals. */
  hits: number;
}

/** Lines that belong to a layout and yet hold no request. */
export type NonRequest =
  'heading' | 'not-a-page' | 'other-message' | 'error-message' | 'bad-row' | 'cut-line';

/** Reads a line, or returns null for one that is not of its layout. */
export type LineReader = (line: string) => LogRequest | NonRequest | null;

/** Where a line's JSON object starts, perhaps behind a collector's prefix, or -1. */
export function jsonStart(line: string): number {
  const brace = line.lastIndexOf('{', line.indexOf('"'));
  return brace >= 0 && /^\{\s*"[^"]*"\s*:/.test(line.slice(brace)) ? brace : -1;
}

export function dayAt(milliseconds: number): number | null {
  return Number.isFinite(milliseconds) && Math.abs(milliseconds) < 1e14
    ? Math.floor(milliseconds / DAY_MS)
    : null;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
// A date such as 01/12/2026 could be in either order, and so gives no day.
const DAY_FIRST = /^\[?(?<day>\d\d?)[/ -](?<month>[a-z]{3})[/ -](?<year>\d{4})/i;
const DOTTED = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})/;
const YEAR_FIRST = /^(?<year>\d{4})[/-](?<month>\d\d)[/-](?<day>\d\d)/;
const MONTH_FIRST = /^(?<month>[a-z]{3}) (?<day>\d\d?), (?<year>\d{4})/i;

/** From the start of `2026-12-01T…`, `01/Dec/2026:…` or `Dec 1, 2026`, or from a Unix time in any unit. */
export function dayOf(date: string): number | null {
  if (date !== last.date) last = { date, day: parseDay(date) };
  return last.day;
}

/** Line after line has the same date. */
let last: { date: string; day: number | null } = { date: '', day: null };

function parseDay(date: string): number | null {
  const {
    day,
    month = '',
    year,
  } = (DAY_FIRST.exec(date) ?? YEAR_FIRST.exec(date) ?? MONTH_FIRST.exec(date) ?? DOTTED.exec(date))
    ?.groups ?? {};
  const index = (Number(month) || MONTHS.indexOf(month.toLowerCase()) + 1) - 1;
  if (index >= 0 && index < 12) return dayAt(Date.UTC(Number(year), index, Number(day)));
  return dayAt(unixSeconds(date) * 1000);
}

function unixSeconds(text: string): number {
  let seconds = /^\d{9,19}(?:\.\d+)?$/.test(text) ? Number(text) : NaN;
  while (seconds > 1e11) seconds /= 1000;
  return seconds;
}

/** From the first time of day in a text, or from a Unix time. */
export function hourOf(text: string): number | null {
  const [, hour, half] = /(?:^|[T\s]|\d{4}:)(\d\d?):\d\d(?::[\d.]+)?(?: ([AP])M)?/.exec(text) ?? [];
  if (half) return (Number(hour) % 12) + (half === 'P' ? 12 : 0);
  const found = hour ? Number(hour) : Math.floor(unixSeconds(text) / 3600) % 24;
  return found < 24 ? found : null;
}

/** Some logs write 000 or -1 where there was no answer. */
export function statusOf(text: string | null | undefined): number | null {
  const status = Number(text);
  return Number.isInteger(status) && status >= 100 && status < 1000 ? status : null;
}

/** Logs write `-` for nothing. */
export function filled(value: string | undefined): string | null {
  return value === undefined || value === '' || value === '-' ? null : value;
}

export function withoutUsualPort(target: string): string {
  return target[0] === '/' ? target : target.replace(/^(https?:\/\/[^/]*?):(?:80|443)(?=\/)/, '$1');
}

/** A host with the port that it was asked on, as a site. */
export function siteAt(host: string | null): string | null {
  const [, name, port] = /^(.+):(80|443)$/.exec(host ?? '') ?? [];
  return name ? `${port === '443' ? 'https' : 'http'}://${name}` : host;
}
