import type { Chunks } from '../core/logs/text-stream.ts';

/** Reads to the end, and stops as soon as `checkSize` throws. */
export async function collect(chunks: Chunks, checkSize: (bytes: number) => void): Promise<Buffer> {
  const all: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    checkSize((size += chunk.length));
    all.push(chunk);
  }
  return Buffer.concat(all);
}
