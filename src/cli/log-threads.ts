import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { isGzip, isTar, SIGNATURE_BYTES } from '../core/base/bytes/archives.ts';
import { KIB, MIB } from '../core/base/limits.ts';
import { groupBy } from '../core/base/memo.ts';
import { JSON_START_LENGTH, jsonDocumentStart } from '../core/evidence/logs/json-document.ts';
import type { LogOptions } from '../core/evidence/logs/log-reading.ts';
import { readLogs, type LogRange, type Logs } from '../core/evidence/logs/read-logs.ts';
import { decodeTotals } from '../core/evidence/logs/stored-totals.ts';
import { LF } from '../core/evidence/logs/text-stream.ts';
import { chunksOf } from './input.ts';
import { bytesAt, chunksOfRange, type Counted, type FileRange } from './log-ranges.ts';
import { causeOf, warn } from './output.ts';

export interface LogFile {
  path: string;
  name: string;
}

interface Thread {
  /** One for each of its ranges. */
  results: Promise<Counted>[];
  stop: () => void;
}

/** Each takes up to 80 MB. */
const MAX_THREADS = 2;
/** The main thread reads about this much while another starts and hands over its totals. */
const HEAD_START_BYTES = 40 * MIB;
/** A gzipped log takes about this many times as long as a plain one of its size. */
const GZIP_COST = 20;

/** A thread that fails leaves its ranges to the main one, which then meets and explains any fault of the input. */
function startThread(ranges: FileRange[], options: LogOptions): Thread {
  const worker = new Worker(new URL('./log-worker.js', import.meta.url), {
    workerData: { ranges, options },
  });
  const waiting: ((counted: Counted) => void)[] = [];
  worker.on('message', (counted: Counted) => waiting.shift()?.(counted));
  worker.on('error', (error) =>
    warn(`The logs are read in one thread, because another failed: ${causeOf(error)}.`),
  );
  worker.on('exit', () => waiting.forEach((resolve) => resolve(null)));
  return {
    results: ranges.map(() => new Promise((resolve) => waiting.push(resolve))),
    stop: () => void worker.terminate(),
  };
}

/** Null for what can only be streamed, such as a pipe or a URL, or not be read at all. */
function inspect(path: string): { size: number; cost: number; canSplit: boolean } | null {
  try {
    const stats = statSync(path);
    if (path === '-' || !stats.isFile()) return null;
    const start = bytesAt(path, 0, Math.max(SIGNATURE_BYTES, JSON_START_LENGTH));
    const isJsonDocument = jsonDocumentStart(new TextDecoder().decode(start)) !== undefined;
    const isUtf16 = start[0] === 0xff || start[0] === 0xfe;
    const { size } = stats;
    return {
      size,
      cost: isGzip(start) ? size * GZIP_COST : size,
      canSplit: !isGzip(start) && !isTar(start) && !isUtf16 && !isJsonDocument && start[0] !== 0,
    };
  } catch {
    return null;
  }
}

/** Gives each thread a run of the files, the main one first, and cuts a plain file between lines where a run ends. */
function shareOut(
  files: (LogFile & { facts: ReturnType<typeof inspect> })[],
  threads: number,
  headStart: number,
): { thread: number; range: FileRange }[][] {
  const total = files.reduce((sum, { facts }) => sum + (facts?.cost ?? 0), 0);
  const used = Math.max(1, Math.min(threads, Math.floor(total / headStart)));
  const endOf = (thread: number): number =>
    thread === used - 1 ? Infinity : headStart + ((total - headStart) / used) * (thread + 1);
  let thread = 0;
  let before = 0;
  return files.map(({ path, name, facts }) => {
    if (!facts) return [];
    const shares = [];
    let start = 0;
    while (endOf(thread) < before + facts.cost / (facts.canSplit ? 1 : 2)) {
      const near = Math.max(start, Math.floor(endOf(thread) - before));
      const length =
        facts.canSplit && near > start ? bytesAt(path, near, 64 * KIB).indexOf(LF) + 1 : 0;
      if (length > 0)
        shares.push({ thread, range: { path, name, start, end: (start = near + length) } });
      thread++;
    }
    before += facts.cost;
    return [...shares, { thread, range: { path, name, start, end: Infinity } }];
  });
}

/** Reads logs, in several threads where they are large. The result is the same with any number. */
export async function readLogFiles(
  files: LogFile[],
  options: LogOptions,
  {
    threads = Math.min(availableParallelism(), MAX_THREADS),
    headStart = HEAD_START_BYTES,
    start = startThread,
  } = {},
): Promise<Logs> {
  const inspected = files.map((file) => ({ ...file, facts: inspect(file.path) }));
  const shares = shareOut(inspected, threads, headStart);
  const others = groupBy(
    shares.flat().filter(({ thread }) => thread > 0),
    ({ thread }) => thread,
  );
  const results = new Map<FileRange, Promise<Counted> | undefined>();
  const started = [...others.values()].map((own) => {
    const ranges = own.map(({ range }) => range);
    const thread = start(ranges, { ...options, needsMarks: files.length > 1 });
    ranges.forEach((range) => results.set(range, thread.results.shift()));
    return thread;
  });
  const sources = inspected.map(({ path, name, facts }, index) => {
    const [first, ...laterRanges] = (shares[index] ?? []).map(({ range }): LogRange => ({
      chunks: () => chunksOfRange(range),
      counted: async () => {
        const counted = await results.get(range);
        results.delete(range);
        return counted ? [decodeTotals(counted.totals), counted.progress] : null;
      },
    }));
    return { name, size: facts?.size, chunks: () => chunksOf(path), ...first, laterRanges };
  });
  try {
    return await readLogs(sources, options);
  } finally {
    for (const { stop } of started) stop();
  }
}
