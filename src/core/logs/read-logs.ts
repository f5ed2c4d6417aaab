import type { Chunks } from '../formats/chunks.ts';
import { InputError, LimitError } from '../formats/input-error.ts';
import { MIB } from '../limits.ts';
import { detached } from '../text/detached.ts';
import { count, list } from '../text/words.ts';
import { createVerifier, type AddressList } from './addresses.ts';
import { anyLayoutReader } from './line-reader.ts';
import { isFault, LOG_SKIP_WORDS, type LogSkipReason } from './skip-reasons.ts';
import { decoded, LineSplitter, unpacked } from './text-stream.ts';
import { Traffic } from './traffic.ts';

export interface LogSource {
  name: string;
  /** As stored, where that is known. */
  size?: number;
  chunks: () => Chunks;
}

/** What became of each line of a file. It quotes none, since a line holds a visitor's address. */
export interface LogAccount {
  name: string;
  /** The lines that were counted. */
  lines: number;
  hasHeaders: boolean;
  skipped: { reason: LogSkipReason; count: number; firstLine: number }[];
  caution: string | null;
  /** Why it is of no use. */
  failure: string | null;
}

export interface LogOptions {
  addressLists?: readonly AddressList[];
  /** Skips other hosts' requests, to save memory where the host is known beforehand. */
  host?: string;
}

const MAX_LOG_BYTES = 20 * 1024 * MIB;
/** A file with no request in this much of it is no log. */
const MAX_BYTES_WITHOUT_REQUEST = 4 * MIB;

function checkLogSize(name: string, bytes: number): void {
  if (bytes > MAX_LOG_BYTES)
    throw new LimitError(`${name} takes the logs past the limit of 20 GiB, measured unpacked.`);
}

class LogReading {
  readonly traffic = new Traffic();
  private readonly count;
  private bytes = 0;
  /** Each file's first request, by which a second copy shows. */
  private readonly starts = new Map<string, string>();

  constructor({ addressLists = [], host = '' }: LogOptions) {
    this.count = this.traffic.counter(createVerifier(addressLists), host);
  }

  async read({ name, chunks }: LogSource): Promise<LogAccount> {
    const account: LogAccount = {
      name,
      lines: 0,
      hasHeaders: false,
      skipped: [],
      caution: null,
      failure: null,
    };
    const readLine = anyLayoutReader();
    let number = 0;
    let requests = 0;
    const splitter = new LineSplitter((line) => {
      number++;
      if (line === '') return;
      const read = readLine(line);
      if (typeof read !== 'string' && requests++ === 0) this.noteStart(detached(line), account);
      const reason = typeof read === 'string' ? read : this.count(read);
      if (reason !== null) return skip(account, reason, number);
      account.lines++;
      account.hasHeaders ||= typeof read !== 'string' && read.header !== null;
    });

    const bytesBefore = this.bytes;
    try {
      for await (const text of decoded(this.measured(name, unpacked(chunks())))) {
        splitter.push(text);
        const isHopeless = requests === 0 && account.skipped.every(({ reason }) => isFault(reason));
        if (isHopeless && this.bytes - bytesBefore > MAX_BYTES_WITHOUT_REQUEST) break;
      }
      splitter.end();
    } catch (error) {
      if (error instanceof InputError) throw error;
      account.caution = `It is damaged or cut short, so only its first ${count(number, 'line')} could be read.`;
    }
    if (requests === 0 && (number > 0 || account.caution)) account.failure = whyUnusable(account);
    return account;
  }

  private async *measured(name: string, chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      checkLogSize(name, (this.bytes += chunk.length));
      yield chunk;
    }
  }

  private noteStart(line: string, account: LogAccount): void {
    const twin = this.starts.get(line);
    if (twin !== undefined)
      account.caution = `It starts as ${twin} does, so some requests may be counted twice.`;
    this.starts.set(line, account.name);
  }
}

function skip({ skipped }: LogAccount, reason: LogSkipReason, line: number): void {
  const known = skipped.find((entry) => entry.reason === reason);
  if (known) known.count++;
  else skipped.push({ reason, count: 1, firstLine: line });
}

function whyUnusable({ name, skipped, caution }: LogAccount): string | null {
  const fault = skipped.find(({ reason }) => isFault(reason));
  if (!fault) return caution && `${name} is damaged or cut short.`;
  return `${name} has no requests: line ${fault.firstLine} is ${LOG_SKIP_WORDS[fault.reason]}. Use a plain or gzipped access log, or a table with the columns url, user_agent and hits.`;
}

/** Streams logs into their totals. Throws an `InputError` past a limit, or where none holds a request. */
export async function readLogs(
  sources: readonly LogSource[],
  options: LogOptions = {},
): Promise<{ traffic: Traffic; accounts: LogAccount[] }> {
  let stored = 0;
  for (const { name, size = 0 } of sources) checkLogSize(name, (stored += size));
  const reading = new LogReading(options);
  const accounts: LogAccount[] = [];
  for (const source of sources) accounts.push(await reading.read(source));
  if (accounts.every(({ lines }) => lines === 0))
    throw new InputError(
      accounts.find(({ failure }) => failure)?.failure ??
        `No requests were found in ${list(sources.map(({ name }) => name))}.`,
    );
  return { traffic: reading.traffic, accounts };
}
