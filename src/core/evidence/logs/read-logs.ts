import type { Chunks } from '../../base/bytes/chunks.ts';
import { InputError } from '../../base/input-error.ts';
import { getOrCreate } from '../../base/memo.ts';
import { clip, list } from '../../base/text/words.ts';
import { createVerifier } from './addresses.ts';
import { addCautions, noteSkipped, type LogAccount } from './log-account.ts';
import type { LogOptions } from './log-reading.ts';
import { checkLogSize, LogReading, type LogTotals, type Progress } from './log-reading.ts';
import { listHosts } from './log-words.ts';
import type { MarkedLog } from './overlaps.ts';
import { Traffic } from './traffic.ts';

/** Some whole lines of a file. */
export interface LogRange {
  chunks: () => Chunks;
  /** What another thread made of them. Null where it gave up. */
  counted?: () => Promise<[LogTotals, Progress] | null>;
}

export interface LogSource extends LogRange {
  name: string;
  /** As stored, where that is known. */
  size?: number;
  /** The rest of the file, where `chunks` gives only its start. */
  laterRanges?: LogRange[];
}

/** The totals of several files together. */
export interface Logs {
  traffic: Traffic;
  accounts: LogAccount[];
}

/** Streams each log into totals of its own, and notes what it shares with the `earlier` ones. Throws an `InputError` past a limit. */
export async function* readEachLog(
  sources: readonly LogSource[],
  options: LogOptions = {},
  earlier: readonly MarkedLog[] = [],
): AsyncGenerator<LogTotals> {
  let stored = 0;
  for (const { name, size = 0 } of sources) checkLogSize(name, (stored += size));
  const verifier = createVerifier(options.addressLists ?? []);
  const logs = [...earlier];
  let bytes = 0;
  for (const source of sources) {
    const reading = new LogReading(source.name, verifier, options, { bytes, logs });
    for (const range of [source, ...(source.laterRanges ?? [])]) {
      if (reading.isHopeless) break;
      const counted = await range.counted?.();
      if (!counted || !reading.append(...counted))
        await reading.read(range.chunks(), range === source);
    }
    bytes += reading.progress.bytes;
    const totals = reading.finish();
    logs.push({ id: totals.id, marks: totals.marks });
    yield totals;
  }
}

function whyEmpty(accounts: LogAccount[], { hosts }: Traffic, host: string): string {
  const failure = accounts.find((account) => account.failure)?.failure;
  if (failure) return failure;
  const names = list(accounts.map(({ name }) => name));
  if (host !== '' && hosts.size > 0 && !hosts.has(host))
    return `No requests were found for ${clip(host, 50)} in ${names}. The requests are for ${listHosts(hosts)}.`;
  const caution = accounts.find((account) => account.caution)?.caution;
  return `No requests were found in ${names}.${caution ? ` ${caution}` : ''}`;
}

/** Whether two files that start alike know of their overlap. Those of version 1 have no marks. */
function areLinked(a: Linked, b: Linked): boolean {
  return a.sharedWith.includes(b.id) || b.sharedWith.includes(a.id);
}

type Linked = { id: number; name: string; sharedWith: number[] };

/**
 * Adds up files, each request once, and uses them up. `ids` are theirs, where the earliest may not come first.
 * Throws an `InputError` past a limit, or where none holds a request.
 */
export async function mergeLogs(
  files: Iterable<LogTotals> | AsyncIterable<LogTotals>,
  { host = '', ids = new Set<number>() } = {},
): Promise<Logs> {
  let traffic = new Traffic();
  const accounts: LogAccount[] = [];
  const byStart = new Map<number, Linked>();
  for await (const { id, fingerprint, parts, account: own } of files) {
    const account = structuredClone(own);
    const linked = {
      id,
      name: own.name,
      sharedWith: parts.flatMap(({ sharedWith }) => sharedWith),
    };
    const twin = fingerprint === null ? linked : getOrCreate(byStart, fingerprint, () => linked);
    if (twin !== linked && !areLinked(twin, linked))
      addCautions(account, [
        `It starts as ${twin.name} does, so some requests may be counted twice.`,
      ]);
    for (const part of parts) {
      if (part.sharedWith.some((other) => ids.has(other))) {
        account.lines -= part.lines;
        noteSkipped(account, 'repeated', part.firstLine, part.lines);
      } else if (traffic.counters.size + traffic.hosts.size === 0) traffic = part.traffic;
      else traffic.merge(part.traffic);
    }
    // Trimming early bounds the memory, and trimming late keeps a name that is small in every file.
    if (!traffic.hasRoomFor(new Traffic())) traffic.trim(host);
    accounts.push(account);
    ids.add(id);
  }
  if (accounts.every(({ lines }) => lines === 0))
    throw new InputError(whyEmpty(accounts, traffic, host));
  traffic.trim(host);
  const unsaid = [...traffic.cautions].filter(
    (text) => !accounts.some(({ caution }) => caution?.includes(text)),
  );
  const last = accounts.findLast(({ lines }) => lines > 0);
  if (last) addCautions(last, unsaid);
  return { traffic, accounts };
}

/** Streams logs into their joint totals. */
export function readLogs(sources: readonly LogSource[], options: LogOptions = {}): Promise<Logs> {
  const needsMarks = sources.length > 1;
  return mergeLogs(readEachLog(sources, { ...options, needsMarks }), { host: options.host });
}
