import { closeSync, openSync, readSync } from 'node:fs';
import type { Chunks } from '../core/base/bytes/chunks.ts';
import { KIB } from '../core/base/limits.ts';
import { createVerifier } from '../core/evidence/logs/addresses.ts';
import type { LogOptions } from '../core/evidence/logs/log-reading.ts';
import { LogReading, type Progress } from '../core/evidence/logs/log-reading.ts';
import { encodeTotals } from '../core/evidence/logs/stored-totals.ts';
import { LF } from '../core/evidence/logs/text-stream.ts';

/** Whole lines of a file. The last range has no end. */
export interface FileRange {
  path: string;
  name: string;
  start: number;
  end: number;
}

/** Null where the main thread had better read the range itself. */
export type Counted = { totals: string; progress: Progress } | null;

const CHUNK_BYTES = 128 * KIB;
/** Past this, handing the totals over costs more time and memory than the thread saves. */
const MAX_PAIRS = 100_000;
const MAX_HASHES = 5_000_000;

export function bytesAt(path: string, position: number, length: number): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = new Uint8Array(length);
    return bytes.subarray(0, readSync(descriptor, bytes, { position }));
  } finally {
    closeSync(descriptor);
  }
}

/** Much quicker than a stream, since it never waits for another thread. Each chunk overwrites the last. */
// eslint-disable-next-line @typescript-eslint/require-await
export async function* chunksOfRange(
  { path, start, end }: FileRange,
  isWanted = (): boolean => true,
): Chunks {
  const descriptor = openSync(path, 'r');
  const bytes = new Uint8Array(CHUNK_BYTES);
  try {
    for (let position = start; position < end && isWanted();) {
      const length = readSync(
        descriptor,
        bytes,
        0,
        Math.min(CHUNK_BYTES, end - position),
        position,
      );
      if (length === 0) return;
      position += length;
      yield bytes.subarray(0, length);
    }
  } finally {
    closeSync(descriptor);
  }
}

/** What a worker thread does with each of its ranges. */
export function rangeCounter(options: LogOptions): (range: FileRange) => Promise<Counted> {
  const verifier = createVerifier(options.addressLists ?? []);
  return async (range) => {
    // The start of the file gives the layout and its columns. The main thread checks that they still hold.
    const head = bytesAt(range.path, 0, Math.min(range.start, 16 * KIB));
    const opening = new LogReading(range.name, verifier, {});
    await opening.read(chunksOfRange({ ...range, start: 0, end: head.lastIndexOf(LF) + 1 }), true);

    const reading = new LogReading(range.name, verifier, options, {
      layout: opening.progress.lastLayout,
    });
    const { totals, progress, traffic } = reading;
    const isUseful = (): boolean =>
      traffic.pairs <= MAX_PAIRS &&
      progress.hashes.length <= MAX_HASHES &&
      traffic.cautions.size === 0 &&
      !totals.account.failure &&
      !totals.account.caution &&
      !reading.isHopeless;
    await reading.read(chunksOfRange(range, isUseful), range.start === 0);
    return isUseful() ? { totals: encodeTotals(totals), progress } : null;
  };
}
