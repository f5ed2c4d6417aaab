import { hourOf } from './layout.ts';
import {
  dayOf,
  filled,
  jsonStart,
  siteAt,
  statusOf,
  withoutUsualPort,
  type LineReader,
  type LogRequest,
} from './layout.ts';

// Logs whose fields have no names. The request, the status and the user-agent are told by their shapes.

const QUOTED = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;
/** A target may have spaces, or quotes that Traefik leaves unescaped, but not both. */
const QUOTED_REQUEST = String.raw`"[A-Z]+ (?:([^ ]+?)(?: HTTP/[\d.]+)?|([^"]+) HTTP/[\d.]+)"`;
/** The common and combined layouts, in which anything may stand for the request. */
const COMBINED = new RegExp(
  String.raw`(?:^| )(?:${QUOTED_REQUEST}|"${QUOTED}") (\d{3})(?: (\d+|-))?(?:$| "([^ ]*(?: [^"]*)?)" "(${QUOTED})"(?= |$))`,
);
const REQUEST =
  /"[A-Z]{3,7} (?:([^ "]+)(?: HTTP\/[\d.]+|(?=" \d{3} ))|([^"]+) HTTP\/[\d.]+)"|\b[A-Z]{3,7}[ \t]([^\s"]+)[ \t]HTTP\/[\d.]+/;
const REQUEST_START = /"[A-Z]{3,7} \//;
const CLOSED_QUOTES = new RegExp(`^[^"]*(?:"${QUOTED}"[^"]*)*$`);
/** In quotes, in HAProxy's braces, or between tabs or bars. */
const TEXT_FIELD = new RegExp(`"(${QUOTED})"|(?<=[{|\\t])([^{}|\\t"]+)(?=[}|\\t]|$)`, 'g');

const ADDRESS = String.raw`(?:(?:::ffff:)?\d+\.\d+\.\d+\.\d+|[\da-f]*:(?:[\da-f]*:[\da-f:.]*:[\da-f.]+|:[\da-f]+))`;
/** X-Forwarded-For is a list, in which a proxy may write `unknown`. */
const ADDRESSES = `(?:unknown, ?)*${ADDRESS}(?:, ?(?:${ADDRESS}|unknown)){0,20}`;
const SENDER = new RegExp(
  String.raw`^(?:([^ ]+) )??([^ \]]+) - |(?:^|[\s|"[=])(${ADDRESSES})(?:\]?:\d+)?(?=[\s|"\],])`,
);
const NO_HOST = new RegExp(`,|^${ADDRESS}$`);
const FORWARDED = new RegExp(String.raw`[\s"={|](${ADDRESSES})(?:[\s"}|]|$)`);
/** Much quicker, and most lines fail it. */
const HAS_ADDRESS = /\.\d+\.\d+\.\d+(?![:\d])|::|(?::[\da-f]+){7}/;
/** What syslog, Docker Compose, Kubernetes or grep puts in front of a line. */
const PREFIX =
  /^(?:<\d+>1 (?:\S+ ){6}|(?:\S+ +){0,5}?(?:\S*[\w\]]:|std(?:out|err) [FP]) |[\w.-]+[-_]\d+ +\| |\S{0,200}log[\w.-]{0,30}:(?=\d+\.))/;
const DATE = /\b\d\d\/\w{3}\/\d{4}/;
const ISO_DATE = /\b\d{4}-\d\d-\d\d(?=[T\s])/;

/** From what stands before the request. A list of addresses there is X-Forwarded-For, and never a host. */
export function senderIn(start: string): Pick<LogRequest, 'address' | 'site'> {
  const fields = /: |[|<]| std|log/.test(start) ? start.replace(PREFIX, '') : start;
  const [, host, sender, anyAddress] = SENDER.exec(fields.replaceAll(', ', ',')) ?? [];
  if (host && NO_HOST.test(host)) return { address: `${host},${sender}`, site: null };
  return { address: filled(sender ?? anyAddress), site: siteAt(filled(host)) };
}

/** From what follows the user-agent, as in nginx's `main` format. */
export function forwardedIn(ending: string): string | null {
  return (HAS_ADDRESS.test(ending) && FORWARDED.exec(ending)?.[1]) || null;
}

/** Whether a text can hardly be anything but a user-agent string. A bare name can. */
export function isUserAgent(text: string): boolean {
  return (
    !/^(?:\w[\w+.-]*:\/\/|\/|HTTP\/|TLS|[\w-]+=|[\w.-]+\.[a-z]+(?:[:/]|$))/.test(text) &&
    /^[a-z][\w .!-]*(?:\/v?\d|[ +]\()|bot\b|spider|crawler/i.test(text)
  );
}

/** Servers write awkward bytes as `\xC3`, and Apache a quote as `\"`. */
function unescaped(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(/\\(?:x([\da-f]{2})|(.))/gi, (_, byte?: string, literal?: string) => {
    if (!byte) return literal ?? '';
    return byte < '80' ? String.fromCharCode(parseInt(byte, 16)) : `%${byte}`;
  });
}

function timeIn(text: string): Pick<LogRequest, 'day' | 'hour'> | null {
  const date = DATE.exec(text) ?? ISO_DATE.exec(text);
  return date && { day: dayOf(date[0]), hour: hourOf(text.slice(date.index, date.index + 21)) };
}

/** Null too where the user-agent may stand elsewhere. */
function readCombined(line: string): LogRequest | null {
  const found = /" \d{3}\b/.test(line) ? COMBINED.exec(line) : null;
  if (!found) return null;
  const [whole, plain, spaced, status, bytes, referrer = '', header = ''] = found;
  const target = plain ?? spaced;
  const before = line.slice(0, found.index + 1);
  const ending = line.slice(found.index + whole.length);
  const isElsewhere =
    !isUserAgent(header) && (isUserAgent(referrer) || findUserAgent(before + ending) !== undefined);
  if (isElsewhere || REQUEST_START.test(before) || (target === undefined && !DATE.test(before)))
    return null;
  const { address, site } = senderIn(before);
  const time = timeIn(before);
  return {
    target: withoutUsualPort(unescaped(target ?? '')),
    header: filled(unescaped(header)),
    address,
    forwarded: forwardedIn(ending),
    site,
    day: time?.day ?? null,
    hour: time?.hour ?? null,
    status: statusOf(status),
    bytes: Number(bytes) || 0,
    hits: 1,
  };
}

function findUserAgent(part: string): string | undefined {
  TEXT_FIELD.lastIndex = 0;
  for (let found; (found = TEXT_FIELD.exec(part));) {
    const text = (found[1] ?? found[2] ?? '').trim();
    if (isUserAgent(text)) return text;
  }
  return undefined;
}

/** A status follows the request, and then comes the size. Load balancers put both in front, the size last. */
function answerIn(before: string, after: string): Pick<LogRequest, 'status' | 'bytes'> {
  const [, status, sizes] = /^[\s|,;"]+(?:status=)?(\d{3})\b"?([^"]*)/.exec(after) ?? [];
  if (status) {
    const [, next, later] = /^[\s|,;]+(\d+)\b|\s([1-9]\d*)(?!\S)/.exec(sizes ?? '') ?? [];
    return { status: statusOf(status), bytes: Number(next ?? later ?? 0) };
  }
  const [, earlier, numbers = ''] =
    /(?:^|[\s|])([1-5]\d\d)(?=[\s|])((?: (?:\+?\d+|-)(?= ))*)/.exec(before) ?? [];
  return { status: statusOf(earlier), bytes: Number(numbers.match(/\d+/g)?.at(-1) ?? 0) };
}

function userAgentIn(before: string, after: string): string | undefined {
  const certain =
    findUserAgent(after) ??
    findUserAgent(before) ??
    /(?<!\S)Mozilla\/\d[^"]*/.exec(after)?.[0].trim();
  if (certain) return certain;
  // A bare name is taken where the user-agent usually stands: after the request or the referrer.
  const usual = /^ "([^"]*)"|^[^"]*"[^"]*" "([^"]*)"/.exec(after);
  const name = usual?.[1] ?? usual?.[2] ?? '';
  return /^[a-z][^=]*$/i.test(name) && !/^https?:/.test(name) ? name : undefined;
}

/** nginx's and Apache's. They quote the request, and say nothing of most requests. */
const ERROR_MESSAGE =
  /\b\d{4}\/\d\d\/\d\d [\d:]{8} \[[a-z]+\] \d+#\d+: |^\[\w{3} \w{3} [\d :.]+\] \[[\w:]+\] /;

function readByShape(line: string): ReturnType<LineReader> {
  if (ERROR_MESSAGE.test(line)) return 'error-message';
  const found = line.includes('"') || line.includes('HTTP/') ? REQUEST.exec(line) : null;
  if (!found) return /\] "[A-Z]{3,7} [^"]*$/.test(line) ? 'cut-line' : null;
  const before = line.slice(0, found.index);
  const after = line.slice(found.index + found[0].length);
  // Half a user-agent may name another sender, and the next line may have been written onto this one.
  if (!CLOSED_QUOTES.test(after) || REQUEST_START.test(after) || REQUEST_START.test(before))
    return 'cut-line';
  const header = userAgentIn(before, after) ?? '';
  const captured = before.includes('{') ? before.slice(before.indexOf('{')) : '';
  const { address, site } = senderIn(before);
  const { status, bytes } = answerIn(before, after);
  const time = timeIn(before) ?? timeIn(after);
  return {
    target: withoutUsualPort(unescaped(found[1] ?? found[2] ?? found[3] ?? '')),
    header: filled(unescaped(header)),
    address,
    site,
    forwarded: forwardedIn(captured + after),
    day: time?.day ?? null,
    hour: time?.hour ?? null,
    status,
    bytes,
    hits: 1,
  };
}

export const readPositional: LineReader = (line) =>
  jsonStart(line) >= 0 ? null : (readCombined(line) ?? readByShape(line));

export function positionalLayoutOf(line: string): string {
  return readCombined(line) ? 'the combined or common format' : 'lines with no field names';
}
