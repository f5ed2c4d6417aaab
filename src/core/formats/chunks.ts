export type Chunks = AsyncIterable<Uint8Array, void>;

/** Safari cannot iterate a stream. */
export async function* chunksOfStream(stream: ReadableStream<Uint8Array>): Chunks {
  const reader = stream.getReader();
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
  } finally {
    reader.cancel().catch(() => undefined);
  }
}

/** Reads to the end, and stops as soon as `checkSize` throws. */
export async function collect(
  chunks: Chunks,
  checkSize: (bytes: number) => void,
): Promise<Uint8Array> {
  const all: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    checkSize((size += chunk.length));
    all.push(chunk);
  }
  const whole = new Uint8Array(size);
  all.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
