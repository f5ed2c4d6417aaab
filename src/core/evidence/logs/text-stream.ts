import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import type { Chunks } from '../../base/bytes/chunks.ts';
import { MAX_LINE_LENGTH } from './line-reader.ts';

/** Drops a byte order mark, and converts UTF-16. */
export async function* asUtf8(chunks: Chunks): Chunks {
  let encoding: string | null | undefined;
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    const isFirst = encoding === undefined;
    if (isFirst) encoding = getBOMEncoding(chunk);
    if (encoding?.startsWith('utf-16')) {
      decoder ??= new TextDecoder(encoding);
      yield new TextEncoder().encode(decoder.decode(chunk, { stream: true }));
    } else yield isFirst && encoding ? chunk.subarray(3) : chunk;
  }
}

const utf8 = new globalThis.TextDecoder('utf-8', { ignoreBOM: true });

export function utf8Text({ buffer }: DataView, start: number, end: number): string {
  return utf8.decode(new Uint8Array(buffer, start, end - start));
}

export const LF = 0x0a;
export const CR = 0x0d;
const isLineEnd = (byte: number): boolean => byte === LF || byte === CR;
/** Enough for a line to be too long in any script. */
const MAX_REST_BYTES = MAX_LINE_LENGTH * 4;
/** Readers of bytes may look this far past the end of a line. */
const PADDING = 32;

/** Calls back with each line. One far past the limit arrives cut, so memory stays bounded. */
export class LineSplitter {
  private bytes = new Uint8Array(0);
  /** The length of the unfinished line at the start of `bytes`. */
  private rest = 0;
  private view = new DataView(this.bytes.buffer);
  private lineStart = 0;
  private linesEnd = 0;

  /** `takeBytes` has the first try, and returns where the next line starts, or -1. */
  constructor(
    private readonly takeBytes: (view: DataView, start: number) => number,
    private readonly take: (line: string) => void,
  ) {}

  push(chunk: Uint8Array): void {
    const length = this.rest + chunk.length;
    if (length + PADDING > this.bytes.length) {
      const larger = new Uint8Array(length * 2 + PADDING);
      larger.set(this.bytes.subarray(0, this.rest));
      this.bytes = larger;
    }
    const { bytes } = this;
    bytes.set(chunk, this.rest);
    // A CR at the very end may be half of a CRLF.
    let end = bytes[length - 1] === CR ? length - 1 : length;
    while (end > 0 && bytes[end - 1] !== LF && bytes[end - 1] !== CR) end--;
    const view = (this.view = new DataView(bytes.buffer));
    this.linesEnd = end;
    for (let start = 0; start < end;) {
      this.lineStart = start;
      const next = this.takeBytes(view, start);
      start = next < 0 ? this.takeText(view, start, end) : next;
    }
    this.rest = Math.min(length - end, MAX_REST_BYTES);
    bytes.copyWithin(0, length - this.rest, length);
  }

  end(): void {
    if (this.rest > 0) this.push(Uint8Array.of(LF));
  }

  /** Of the line that is being taken, without its line end. It has 31 bits, which engines keep unboxed. */
  hashOfLine(): number {
    const { bytes, view, lineStart, linesEnd } = this;
    let hash = 0;
    let at = lineStart;
    for (; at + 4 <= linesEnd; at += 4) {
      const word = view.getInt32(at, true);
      const hasControl = ((word - 0x0e0e0e0e) & ~word & 0x80808080) !== 0;
      if (hasControl && [0, 8, 16, 24].some((bits) => isLineEnd((word >> bits) & 255))) break;
      hash = Math.imul(hash ^ (hash >>> 15) ^ word, 0x2c1b3c6d);
    }
    for (; !isLineEnd(bytes[at] ?? LF); at++) hash = Math.imul(hash ^ (bytes[at] ?? 0), 0x01000193);
    return hash >> 1;
  }

  private takeText(view: DataView, start: number, limit: number): number {
    const lineFeed = this.bytes.indexOf(LF, start);
    const end = lineFeed < 0 || lineFeed >= limit ? limit : lineFeed;
    const text = utf8Text(view, start, this.bytes[end - 1] === CR && end > start ? end - 1 : end);
    if (text.includes('\r')) text.split('\r').forEach((line) => this.take(line));
    else this.take(text);
    return end + 1;
  }
}
