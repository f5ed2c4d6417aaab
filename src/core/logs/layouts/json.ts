import { dayAt, dayOf, filled, siteAt, statusOf, type LineReader } from './layout.ts';

// One JSON object on each line: Cloudflare, Caddy, Traefik, and nginx with its variables' own names.

type Fields = Record<string, unknown>;

/** Where each program puts a thing, the most telling first. Caddy's are in `request`. */
const NAMES = {
  target: ['ClientRequestURI', 'RequestPath', 'request_uri', 'uri', 'ClientRequestPath'],
  header: [
    'ClientRequestUserAgent',
    'request_User-Agent',
    'http_user_agent',
    'user_agent',
    'userAgent',
    'ua',
  ],
  address: ['ClientIP', 'ClientHost', 'client_ip', 'remote_ip', 'remote_addr', 'ip'],
  forwarded: [
    'http_x_forwarded_for',
    'x_forwarded_for',
    'forwarded_for',
    'xff',
    'X-Forwarded-For',
    'x-forwarded-for',
    'request_X-Forwarded-For',
  ],
  site: ['ClientRequestHost', 'RequestHost', 'host', 'http_host'],
  time: [
    'EdgeStartTimestamp',
    'StartUTC',
    'ts',
    'time_iso8601',
    'time_local',
    'time',
    'timestamp',
    '@timestamp',
  ],
  status: ['EdgeResponseStatus', 'DownstreamStatus', 'status', 'status_code', 'statusCode'],
  bytes: [
    'EdgeResponseBytes',
    'DownstreamContentSize',
    'size',
    'body_bytes_sent',
    'bytes_sent',
    'bytes',
  ],
};

/** In nginx's JSON the owner picks the names, so this is looked for under any. */
const REQUEST_LINE = /^[A-Z]{3,7} ([^ ]+) HTTP\//;

function parsed(line: string): Fields | null {
  try {
    return JSON.parse(line) as Fields;
  } catch {
    return null;
  }
}

/** A number may count seconds or any thousandth of them, down to nanoseconds. */
function dayIn(time: string): number | null {
  let seconds = Number(time);
  if (time === '' || !Number.isFinite(seconds)) return dayOf(time);
  while (seconds > 1e11) seconds /= 1000;
  return dayAt(seconds * 1000);
}

export function jsonReader(): LineReader {
  return (line) => {
    const fields = line.startsWith('{') ? parsed(line) : null;
    if (!fields) return null;
    const { request } = fields;
    const inner = (typeof request === 'object' && request ? request : {}) as Fields;
    function field(what: keyof typeof NAMES): string | null {
      for (const name of NAMES[what]) {
        const value = fields?.[name] ?? inner[name];
        if (typeof value === 'string' || typeof value === 'number') return filled(String(value));
      }
      return null;
    }
    const requested = Object.values(fields)
      .map((value) => (typeof value === 'string' ? REQUEST_LINE.exec(value)?.[1] : undefined))
      .find(Boolean);
    const target = requested ?? field('target');
    // Caddy's error log repeats the request.
    const isAccess =
      typeof fields.logger !== 'string' || fields.logger.startsWith('http.log.access');
    if (target === null || !isAccess) return 'other-message';
    function sent(name: string): unknown[] | undefined {
      const values = (inner.headers as Fields | undefined)?.[name];
      return Array.isArray(values) ? values : undefined;
    }
    const header = sent('User-Agent')?.[0];
    return {
      target,
      header: typeof header === 'string' ? filled(header) : field('header'),
      address: field('address'),
      forwarded: sent('X-Forwarded-For')?.join() ?? field('forwarded'),
      site: siteAt(field('site')),
      day: dayIn(field('time') ?? ''),
      status: statusOf(field('status')),
      bytes: Number(field('bytes')) || 0,
      hits: 1,
    };
  };
}
