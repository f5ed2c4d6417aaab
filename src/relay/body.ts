import { MIB } from '../core/base/limits.ts';

/** Twice what counts of a robots.txt, so that a broken connection never passes for the end of one. */
const HELD_BYTES = MIB;

/** Gives a body's bytes up to a limit, and then stops its download. */
export class LimitedBody {
  isCut = false;
  private read = 0;
  private readonly reader: ReadableStreamDefaultReader<Uint8Array> | undefined;

  constructor(
    body: ReadableStream<Uint8Array> | null,
    private readonly limit: number,
  ) {
    this.reader = body?.getReader();
  }

  /** Null at the end. */
  async next(): Promise<Uint8Array | null> {
    const { value } = (!this.isCut && (await this.reader?.read())) || {};
    if (!value) return null;
    const room = this.limit - this.read;
    this.read += value.length;
    this.isCut = value.length > room;
    if (this.isCut) await this.cancel();
    return value.subarray(0, room);
  }

  /** The first bytes, and whether they are all. */
  async start(): Promise<{ chunks: Uint8Array[]; isWhole: boolean }> {
    const chunks: Uint8Array[] = [];
    while (this.read <= HELD_BYTES) {
      const chunk = await this.next();
      if (!chunk) return { chunks, isWhole: true };
      chunks.push(chunk);
    }
    return { chunks, isWhole: this.isCut };
  }

  async cancel(): Promise<void> {
    await this.reader?.cancel();
  }
}
