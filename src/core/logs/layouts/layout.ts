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
  /** What the server answered. */
  status: number | null;
  bytes: number;
  /** More than 1 in a table of totals. */
  hits: number;
}

/** Lines that belong to a layout and yet hold no request. */
export type NonRequest = 'heading' | 'not-a-page' | 'other-message' | 'bad-row';

/** Reads a line, or returns null for one that is not of its layout. It may remember headings. */
export type LineReader = (line: string) => LogRequest | NonRequest | null;

const DAY_MS = 86_400_000;

export function dayAt(milliseconds: number): number | null {
  return Number.isFinite(milliseconds) && Math.abs(milliseconds) < 1e14
    ? Math.floor(milliseconds / DAY_MS)
    : null;
}

/** Such as 2026-12-01. */
export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** From the start of `2026-12-01T…` or `01/Dec/2026:…`. */
export function dayOf(date: string): number | null {
  const [, day, month = '', year] = /^(\d\d)\/(\w{3})\/(\d{4})/.exec(date) ?? [];
  const index = MONTHS.indexOf(month.toLowerCase());
  if (index >= 0) return dayAt(Date.UTC(Number(year), index, Number(day)));
  return /^\d{4}-\d\d-\d\d/.test(date) ? dayAt(Date.parse(date.slice(0, 10))) : null;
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

/** A host with the port that it was asked on, as a site. */
export function siteAt(host: string | null): string | null {
  const [, name, port] = /^(.+):(80|443)$/.exec(host ?? '') ?? [];
  return name ? `${port === '443' ? 'https' : 'http'}://${name}` : host;
}
