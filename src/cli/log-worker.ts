import { parentPort, workerData } from 'node:worker_threads';
import type { LogOptions } from '../core/logs/read-logs.ts';
import { rangeCounter, type FileRange } from './log-ranges.ts';

const { ranges, options } = workerData as { ranges: FileRange[]; options: LogOptions };
const count = rangeCounter(options);
for (const range of ranges) parentPort?.postMessage(await count(range));
