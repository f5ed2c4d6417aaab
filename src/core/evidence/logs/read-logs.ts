import type { Chunks } from '../../base/bytes/chunks.ts';
import { InputError } from '../../base/input-error.ts';
import { clip, list } from '../../base/text/words.ts';
import { createVerifier, type AddressList } from './addresses.ts';
import {
  addCautions,
  checkLogSize,
  LogReading,
  type LogAccount,
  type LogTotals,
  type Progress,
} from './log-reading.ts';
import { listHosts } from './log-words.ts';
import { Traffic } from './traffic.ts';

export type { LogAccount, LogTotals };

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

export interface LogOptions {
  addressLists?: readonly AddressList[];
  /** Skips other hosts' requests, to save memory where the host is known beforehand. */
  host?: string;
}

/** The totals of several files together. */
export interface Logs {
  traffic: Traffic;
  accounts: LogAccount[];
}

/** Streams each log into totals of its own. Throws an `InputError` past a limit. */
export async function* readEachLog(
  sources: readonly LogSource[],
  { addressLists = [], host = '' }: LogOptions = {},
): AsyncGenerator<LogTotals> {
  let stored = 0;
  for (const { name, size = 0 } of sources) checkLogSize(name, (stored += size));
  const verifier = createVerifier(addressLists);
  let bytes = 0;
  for (const source of sources) {
    const reading = new LogReading(source.name, verifier, host, bytes);
    for (const range of [source, ...(source.laterRanges ?? [])]) {
      if (reading.isHopeless) break;
      const counted = await range.counted?.();
      if (!counted || !reading.append(...counted))
        await reading.read(range.chunks(), range === source);
    }
    bytes += reading.progress.bytes;
    yield reading.finish();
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

/** Adds up files, and leaves them as they are unless `isLastUse`. Throws an `InputError` past a limit, or where none holds a request. */
export async function mergeLogs(
  files: Iterable<LogTotals> | AsyncIterable<LogTotals>,
  { host = '', isLastUse = false } = {},
): Promise<Logs> {
  let traffic = new Traffic();
  const accounts: LogAccount[] = [];
  const names = new Map<number, string>();
  for await (const file of files) {
    const account = { ...file.account };
    const twin = file.fingerprint === null ? undefined : names.get(file.fingerprint);
    if (file.fingerprint !== null) names.set(file.fingerprint, account.name);
    if (twin !== undefined)
      addCautions(account, [`It starts as ${twin} does, so some requests may be counted twice.`]);
    if (isLastUse && accounts.length === 0) traffic = file.traffic;
    else traffic.merge(file.traffic);
    // Trimming early bounds the memory, and trimming late keeps a name that is small in every file.
    if (!traffic.hasRoomFor(new Traffic())) traffic.trim(host);
    accounts.push(account);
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
  return mergeLogs(readEachLog(sources, options), { host: options.host, isLastUse: true });
}
