import { parentPort, workerData } from 'node:worker_threads';
import type { LogOptions } from '../core/evidence/logs/log-reading.ts';
import { rangeCounter, type FileRange } from './log-ranges.ts';

async function countRanges({
  ranges,
  options,
}: {
  ranges: FileRange[];
  options: LogOptions;
}): Promise<void> {
  const count = rangeCounter(options);
  for (const range of ranges) parentPort?.postMessage(await count(range));
}

// A failure is left unhandled, which ends the thread with an error for the main one.
void countRanges(workerData as Parameters<typeof countRanges>[0]);
