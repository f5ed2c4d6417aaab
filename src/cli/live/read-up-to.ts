import type { Chunks } from '../../core/base/bytes/chunks.ts';
import type { Answer } from '../../core/evidence/site/fetcher.ts';

export async function readUpTo(
  chunks: Chunks,
  maxBytes: number,
): Promise<Pick<Answer, 'body' | 'isCut'>> {
  const all: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    all.push(chunk);
    size += chunk.length;
    if (size > maxBytes) break;
  }
  return { body: Buffer.concat(all, Math.min(size, maxBytes)), isCut: size > maxBytes };
}
