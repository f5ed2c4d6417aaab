import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { Gunzip } from 'fflate';
import type { Chunks } from '../formats/chunks.ts';
import { detached } from '../text/detached.ts';
import { MAX_LINE_LENGTH } from './line-reader.ts';

/** Deflate packs at most about 1,000 to 1, so a step unpacks to 16 MiB or less. */
const STEP_BYTES = 16_384;

/** Unpacks gzip, whose members may follow one another as after `cat`. Anything else passes through. */
export async function* unpacked(chunks: Chunks | Iterable<Uint8Array>): Chunks {
  const ready: Uint8Array[] = [];
  let memberSize = 0;
  let lastFour = 0;
  const gunzip = new Gunzip((part) => {
    memberSize += part.length;
    ready.push(part);
  });
  gunzip.onmember = () => (memberSize = 0);
  let isPacked: boolean | undefined;
  for await (const chunk of chunks) {
    if (!(isPacked ??= isGzip(chunk))) yield chunk;
    for (let at = 0; isPacked && at < chunk.length; at += STEP_BYTES) {
      gunzip.push(chunk.subarray(at, at + STEP_BYTES));
      yield* ready.splice(0);
    }
    for (const byte of chunk.subarray(-4)) lastFour = ((lastFour >>> 8) | (byte << 24)) >>> 0;
  }
  // A member ends in its own size. The library does not look, and takes some cut files for whole.
  if (isPacked && lastFour !== memberSize % 2 ** 32) throw new Error('The gzip is cut short.');
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export async function* decoded(chunks: Chunks): AsyncIterable<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (chunk.length === 0) continue;
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** Calls back with each line. One past the limit arrives cut, though still too long, so memory stays bounded. */
export class LineSplitter {
  private rest = '';

  constructor(private readonly take: (line: string) => void) {}

  push(piece: string): void {
    const text = piece.includes('\n') || !/\r./s.test(piece) ? piece : piece.replaceAll('\r', '\n');
    let from = 0;
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
      const line = text.slice(from, end);
      this.emit(from === 0 ? detached(this.rest + line) : line);
      from = end + 1;
    }
    this.rest = ((from === 0 ? this.rest : '') + text.slice(from)).slice(0, MAX_LINE_LENGTH + 2);
  }

  end(): void {
    if (this.rest !== '') this.emit(this.rest);
  }

  private emit(line: string): void {
    this.take(line[line.length - 1] === '\r' ? line.slice(0, -1) : line);
  }
}
