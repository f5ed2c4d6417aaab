import { dayOf, filled, siteAt, statusOf, type LineReader, type LogRequest } from './layout.ts';

// Apache's, nginx's and Traefik's common and combined layouts, with or without a host in front.

const QUOTED = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;
/** A target has no spaces, but Traefik leaves its quotes unescaped, and those of a referrer too. */
const REQUEST = new RegExp(
  String.raw`(?:^| )"(?:[A-Z]+ ([^ ]+?)(?: HTTP/[\d.]+)?|${QUOTED})" (\d{3})(?: (\d+|-))?(?: "[^ ]*(?: [^"]*)?" "(${QUOTED})")?(?: |$)`,
);
/** Other fields may stand in front, as in a log that went through syslog. */
const SENDER =
  /^(?:([^ ]+) )??([^ ]+) - |(?:^| )((?:\d{1,3}\.){3}\d{1,3}|[\da-f]*:[\da-f]*:[\da-f:.]*:[\da-f.]+)(?= )/;

/** Servers write awkward bytes as `\xC3`, and Apache a quote as `\"`. */
function unescaped(text: string): string {
  return text.replace(/\\(?:x([\da-f]{2})|(.))/gi, (_, byte?: string, literal?: string) => {
    if (!byte) return literal ?? '';
    return byte < '80' ? String.fromCharCode(parseInt(byte, 16)) : `%${byte}`;
  });
}

/** A layout of the owner's own still gives its URLs, where it quotes the request. */
export function bareRequestReader(): LineReader {
  return (line) => {
    const target = /"[A-Z]{3,7} ([^ "]+) HTTP\/[\d.]+"(?:[,;\t]|$)/.exec(line)?.[1];
    if (target === undefined) return null;
    return {
      target: unescaped(target),
      header: null,
      address: null,
      site: null,
      day: null,
      status: null,
      bytes: 0,
      hits: 1,
    };
  };
}

export function readAnyCombined(line: string): LogRequest | null {
  const found = line.includes('" ') ? REQUEST.exec(line) : null;
  if (!found) return null;
  const [, target, status, bytes, header = ''] = found;
  const before = line.slice(0, found.index + 1);
  const date = /\[(\d[^\]]*)\]/.exec(before)?.[1];
  if (target === undefined && date === undefined) return null;
  const [, host = null, sender, anyAddress] = SENDER.exec(before) ?? [];
  return {
    target: unescaped(target ?? ''),
    header: filled(unescaped(header)),
    address: filled(sender ?? anyAddress),
    site: siteAt(host),
    day: dayOf(date ?? ''),
    status: statusOf(status),
    bytes: Number(bytes) || 0,
    hits: 1,
  };
}

/** Matches without capturing, so that it makes no copies. Escapes and odd quotes fail it. */
const USUAL =
  /^[^ "]+ - - \[\d\d\/\w{3}\/\d{4}:[\d:]{8} [+-]\d{4}\] "[A-Z]+ [^ "\\]+ HTTP\/\d\.\d" [1-9]\d\d \d+ "/;
/** From the end of the address, in a usual line. */
const DATE_AT = 6;
const DATE_LENGTH = 11;
const METHOD_AT = 35;
const FROM_TARGET_TO_STATUS = ' HTTP/1.1" '.length;

/** Most lines of most large logs have the usual form, whose fields lie at known distances. */
export function combinedReader(): LineReader {
  let date = '';
  let day = null as number | null;
  return (line) => {
    if (!USUAL.test(line)) return readAnyCombined(line);
    const addressEnd = line.indexOf(' ');
    const targetAt = line.indexOf(' ', addressEnd + METHOD_AT) + 1;
    const targetEnd = line.indexOf(' ', targetAt);
    let at = targetEnd + FROM_TARGET_TO_STATUS;
    let status = 0;
    for (let digit; (digit = line.charCodeAt(at++) - 48) >= 0;) status = status * 10 + digit;
    let bytes = 0;
    for (let digit; (digit = line.charCodeAt(at++) - 48) >= 0;) bytes = bytes * 10 + digit;
    const headerAt = line.indexOf('"', at + 1) + 3;
    const header = line.slice(headerAt, line.indexOf('"', headerAt));
    const isPlain =
      line[headerAt - 1] === '"' &&
      line[headerAt - 2] === ' ' &&
      line[headerAt + header.length] === '"';
    if (!isPlain || line.includes('\\', at)) return readAnyCombined(line);

    const written = line.slice(addressEnd + DATE_AT, addressEnd + DATE_AT + DATE_LENGTH);
    if (written !== date) [date, day] = [written, dayOf(written)];
    return {
      target: line.slice(targetAt, targetEnd),
      header: filled(header),
      address: filled(line.slice(0, addressEnd)),
      site: null,
      day,
      status,
      bytes,
      hits: 1,
    };
  };
}
