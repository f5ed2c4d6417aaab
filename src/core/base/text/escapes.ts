import { percentEncode } from './utf8.ts';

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
