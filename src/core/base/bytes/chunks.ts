export type Chunks = AsyncIterable<Uint8Array, void>;

/** Safari cannot iterate a stream. */
export async function* chunksOfStream<Chunk>(
  stream: ReadableStream<Chunk>,
): AsyncGenerator<Chunk, void> {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Reads to the end, and stops as soon as `checkSize` throws. */
export async function collect(
  chunks: Chunks | Iterable<Uint8Array>,
  checkSize?: (bytes: number) => void,
): Promise<Uint8Array> {
  const all: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize?.(size);
    all.push(chunk);
  }
  const whole = new Uint8Array(size);
  all.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
