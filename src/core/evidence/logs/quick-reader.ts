import { ByteCache } from './byte-cache.ts';
import { dayOf, filled, type LogRequest } from './layouts/layout.ts';
import { forwardedIn, isUserAgent, senderIn } from './layouts/positional.ts';
import { MAX_LINE_LENGTH } from './line-reader.ts';
import { CR, LF } from './text-stream.ts';

// Most lines of most large logs are combined ones with no escapes. This reads those from their bytes.

const SPACE = 0x20;
const QUOTE = 0x22;
const DASH = 0x2d;
const SLASH = 0x2f;
const BRACKET = 0x5b;
const DATE_LENGTH = '01/Dec/2026'.length;
const TIME_LENGTH = '[01/Dec/2026:07:00:27 +0000] '.length;

/** Times a byte, it gives a word of four such bytes. */
const EACH_BYTE = 0x01010101;

/** The first quote, backslash, control character or `stop`, looked for four bytes at a time. */
function find(view: DataView, from: number, stop: number): number {
  for (let at = from; ; at += 4) {
    const word = view.getInt32(at, true);
    // A subtraction sets the top bit of each byte that was smaller, and so shows a zero too.
    const found =
      (((word ^ 0x22222222) - EACH_BYTE) |
        ((word ^ 0x5c5c5c5c) - EACH_BYTE) |
        ((word ^ Math.imul(stop, EACH_BYTE)) - EACH_BYTE) |
        (word - 0x20202020)) &
      ~word &
      0x80808080;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
}

/** Up to four characters as the number that their bytes make. */
function wordOf(text: string): number {
  return [...text].reduceRight((word, letter) => (word << 8) | letter.charCodeAt(0), 0);
}

const AFTER_TIME = wordOf('] "');
const AFTER_TARGET = wordOf(' HTT');
const AFTER_REFERRER = wordOf('" "');
const AFTER_REQUEST = wordOf('" ');
const BEFORE_REFERRER = wordOf(' "');
const VERSIONS = ['/1.1', '/2.0', '/1.0', '/3.0'].map(wordOf);

/**
 * Takes the line at `start` and returns where the next starts, or leaves it to `readPositional` and returns -1.
 * Unless its user-agent `needsDetail`, a request may come with `/` as its target.
 */
export function quickReader(
  take: (request: LogRequest) => void,
  needsDetail: (header: string) => boolean,
): (view: DataView, start: number) => number {
  const senders = new ByteCache(senderIn);
  const days = new ByteCache(dayOf);
  const targets = new ByteCache((target) => target);
  const headers = new ByteCache((text) => ({
    header: filled(text),
    isCertain: isUserAgent(text),
    isDetailed: needsDetail(text),
  }));
  const endings = new ByteCache(forwardedIn);
  return (view, start) => {
    const timeAt = find(view, start, BRACKET);
    if (view.getUint8(timeAt) !== BRACKET) return -1;
    let at = find(view, timeAt, QUOTE);
    if (at !== timeAt + TIME_LENGTH || (view.getInt32(at - 2, true) & 0xffffff) !== AFTER_TIME)
      return -1;
    do at++;
    while (view.getUint8(at) >= 0x41 && view.getUint8(at) <= 0x5a);
    if (
      at === timeAt + TIME_LENGTH + 1 ||
      view.getUint8(at) !== SPACE ||
      view.getUint8(at + 1) !== SLASH
    )
      return -1;

    const targetAt = at + 1;
    const targetEnd = find(view, targetAt, SPACE);
    const isRequest =
      view.getInt32(targetEnd, true) === AFTER_TARGET &&
      view.getUint8(targetEnd + 4) === 0x50 &&
      VERSIONS.includes(view.getInt32(targetEnd + 5, true)) &&
      view.getUint16(targetEnd + 9, true) === AFTER_REQUEST;
    if (!isRequest) return -1;

    let status = 0;
    let bytes = 0;
    let digit;
    for (at = targetEnd + 11; (digit = view.getUint8(at) ^ 0x30) < 10; at++)
      status = status * 10 + digit;
    if (status < 100 || at !== targetEnd + 14 || view.getUint8(at++) !== SPACE) return -1;
    if (view.getUint8(at) === DASH) at++;
    else for (; (digit = view.getUint8(at) ^ 0x30) < 10; at++) bytes = bytes * 10 + digit;
    if (
      at === targetEnd + 15 ||
      !Number.isSafeInteger(bytes) ||
      view.getUint16(at, true) !== BEFORE_REFERRER
    )
      return -1;

    const referrerAt = at + 2;
    at = find(view, referrerAt, QUOTE);
    if ((view.getInt32(at, true) & 0xffffff) !== AFTER_REFERRER) return -1;
    const headerAt = at + 3;
    const headerEnd = find(view, headerAt, QUOTE);
    if (view.getUint8(headerEnd) !== QUOTE) return -1;
    let end = headerEnd + 1;
    if (view.getUint8(end) === SPACE) while (view.getUint8(end) >= SPACE) end++;
    const lineFeed = view.getUint8(end) === CR ? end + 1 : end;
    const day = days.get(view, timeAt + 1, timeAt + 1 + DATE_LENGTH);
    if (view.getUint8(lineFeed) !== LF || end - start > MAX_LINE_LENGTH || day === null) return -1;

    const { header, isCertain, isDetailed } = headers.get(view, headerAt, headerEnd);
    // The user-agent may be in another field, unless those are too short to hold one.
    if (!isCertain && (at > referrerAt + 1 || end > headerEnd + ' "-"'.length + 1)) return -1;
    const { address, site } = senders.get(view, start, timeAt);
    const hourAt = timeAt + 2 + DATE_LENGTH;
    take({
      target: isDetailed ? targets.get(view, targetAt, targetEnd) : '/',
      header,
      address,
      forwarded: isDetailed && end > headerEnd + 1 ? endings.get(view, headerEnd + 1, end) : null,
      site,
      day,
      hour: (view.getUint8(hourAt) & 15) * 10 + (view.getUint8(hourAt + 1) & 15),
      status,
      bytes,
      hits: 1,
    });
    return lineFeed + 1;
  };
}
