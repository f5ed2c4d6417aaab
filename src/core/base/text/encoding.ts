const encoder = new TextEncoder();
const NON_ASCII = /[\u0080-\uffff]/;

export function byteLength(text: string): number {
  return NON_ASCII.test(text) ? encoder.encode(text).length : text.length;
}

export function exceedsBytes(text: string, limit: number): boolean {
  // One UTF-16 unit takes one to three bytes, so most texts need no counting.
  return text.length > limit || (text.length * 3 > limit && byteLength(text) > limit);
}

/** Escapes every byte of the text, or only the first `byteCount` of them. */
export function percentEncode(text: string, byteCount?: number): string {
  let escaped = '';
  for (const byte of encoder.encode(text).subarray(0, byteCount)) {
    escaped += (byte < 16 ? '%0' : '%') + byte.toString(16).toUpperCase();
  }
  return escaped;
}

export interface Truncation {
  /** Offset of the first character that does not fit whole. */
  offset: number;
  /** What a crawler is left with. The first bytes of a split character appear as escapes. */
  kept: string;
}

/** Kept, since a large file is measured on every key. */
let scratch = new Uint8Array(0);

/** Cuts text after `limit` bytes, or returns null where it all fits. */
export function truncate(text: string, limit: number): Truncation | null {
  if (text.length * 3 <= limit) return null;
  if (scratch.length < limit) scratch = new Uint8Array(limit);
  const { read, written } = encoder.encodeInto(text, scratch.subarray(0, limit));
  if (read === text.length) return null;
  const splitCharacter = percentEncode(text.slice(read, read + 2), limit - written);
  return { offset: read, kept: text.slice(0, read) + splitCharacter };
}

const ESCAPE = /%[0-9a-f]{2}/gi;

export function upperCaseEscapes(text: string): string {
  return text.includes('%') ? text.replace(ESCAPE, (escape) => escape.toUpperCase()) : text;
}

export function encodeNonAscii(text: string): string {
  return text.replace(/[\u0080-\uffff]+/g, (run) => percentEncode(run));
}

/** Decodes the escapes of the characters that `decodable` matches, and leaves the others. */
export function decodeEscapes(text: string, decodable: RegExp): string {
  if (!text.includes('%')) return text;
  return text.replace(ESCAPE, (escape) => {
    const character = String.fromCharCode(parseInt(escape.slice(1), 16));
    return decodable.test(character) ? character : escape;
  });
}

/** A slice of a string keeps the whole of it in memory. This copy lets the file's text go. */
export function detached(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}
