import type { Chunks } from '../formats/chunks.ts';
import { unpackedFiles } from '../formats/archives.ts';
import { InputError, LimitError } from '../formats/input-error.ts';
import { MIB } from '../limits.ts';
import { detached } from '../text/detached.ts';
import { count } from '../text/words.ts';
import type { Verifier } from './addresses.ts';
import type { LogRequest } from './layouts/layout.ts';
import { AnyLayoutReader } from './line-reader.ts';
import { quickReader } from './quick-reader.ts';
import { loggedSender } from './senders.ts';
import { isFault, LOG_SKIP_WORDS, type LogSkipReason } from './skip-reasons.ts';
import { asUtf8, LineSplitter } from './text-stream.ts';
import { Traffic } from './traffic.ts';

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

/** All that is kept of one file. */
export interface LogTotals {
  account: LogAccount;
  traffic: Traffic;
  /** A short hash of its first request's line, by which a second copy shows. Null where it has no request. */
  fingerprint: number | null;
}

/** How far a reading got, beside its totals. */
export interface Progress {
  lines: number;
  bytes: number;
  hasHostField: boolean;
  /** The layouts' states before the first line and after the last. */
  firstLayout: string;
  lastLayout: string;
}

const MAX_LOG_BYTES = 20 * 1024 * MIB;
/** A file with no request in this much of it is no log. */
const MAX_BYTES_WITHOUT_REQUEST = 4 * MIB;

export function checkLogSize(name: string, bytes: number): void {
  if (bytes > MAX_LOG_BYTES)
    throw new LimitError(`${name} takes the logs past the limit of 20 GiB, measured unpacked.`);
}

export function addCautions(account: LogAccount, cautions: Iterable<string>): void {
  for (const caution of cautions)
    if (!account.caution?.includes(caution))
      account.caution = account.caution ? `${account.caution} ${caution}` : caution;
}

function skip({ skipped }: LogAccount, reason: LogSkipReason, firstLine: number, count = 1): void {
  const known = skipped.find((entry) => entry.reason === reason);
  if (known) known.count += count;
  else skipped.push({ reason, count, firstLine });
}

function whyUnusable({ name, skipped, caution }: LogAccount): string | null {
  const fault = skipped.find(({ reason }) => isFault(reason));
  if (!fault) return caution && `${name} is damaged or cut short.`;
  return `${name} has no requests: line ${fault.firstLine} is ${LOG_SKIP_WORDS[fault.reason]}. Use a plain or gzipped access log, or a table with the columns url, user_agent and hits.`;
}

function hashOf(line: string): number {
  return [...line].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193), 1);
}

/** Counts one file, or one range of its lines. */
export class LogReading {
  readonly totals: LogTotals;
  readonly progress: Progress;
  private layouts: AnyLayoutReader;
  private readonly count;

  /** `layout` is the `lastLayout` of the lines before this range. `bytesBefore` are those of other files. */
  constructor(
    name: string,
    verifier: Verifier,
    private readonly host: string,
    private readonly bytesBefore = 0,
    layout?: string,
  ) {
    const account = {
      name,
      lines: 0,
      hasHeaders: false,
      skipped: [],
      caution: null,
      failure: null,
    };
    this.totals = { account, traffic: new Traffic(), fingerprint: null };
    this.count = this.totals.traffic.counter(verifier, host);
    this.layouts = new AnyLayoutReader(layout);
    const { state } = this.layouts;
    this.progress = {
      lines: 0,
      bytes: 0,
      hasHostField: false,
      firstLayout: state,
      lastLayout: state,
    };
  }

  get isHopeless(): boolean {
    const { fingerprint, account } = this.totals;
    return (
      fingerprint === null &&
      this.progress.bytes > MAX_BYTES_WITHOUT_REQUEST &&
      account.skipped.every(({ reason }) => isFault(reason))
    );
  }

  /** Reads whole lines. Only the start of a file tells how it is packed and encoded. */
  async read(chunks: Chunks, isStart: boolean): Promise<void> {
    const { totals, progress, layouts } = this;
    const readQuickly = quickReader(
      (request) => this.take(request),
      (header) => loggedSender(header).crawler !== null,
    );
    const splitter = new LineSplitter(
      (view, start) =>
        layouts.isCombined && totals.fingerprint !== null ? readQuickly(view, start) : -1,
      (line) => this.takeLine(line),
    );
    try {
      for await (const file of isStart ? unpackedFiles(chunks) : [{ path: null, chunks }]) {
        for await (const chunk of isStart ? asUtf8(file.chunks) : chunks) {
          this.measure(chunk.length);
          splitter.push(chunk);
          // In a tar, an access log can follow any amount of other files.
          if (file.path === null && this.isHopeless) break;
        }
        splitter.end();
      }
    } catch (error) {
      if (error instanceof InputError) throw error;
      totals.account.caution = `It is damaged or cut short, so only its first ${count(progress.lines, 'line')} could be read.`;
    }
    progress.lastLayout = layouts.state;
  }

  /** Takes over the next range from another reading, but only if reading it here would give the same. */
  append({ account, traffic, fingerprint }: LogTotals, progress: Progress): boolean {
    const { totals: own, progress: reached } = this;
    const isEquivalent =
      progress.firstLayout === reached.lastLayout &&
      (own.fingerprint !== null || reached.bytes === 0) &&
      own.traffic.hasRoomFor(traffic);
    if (!isEquivalent) return false;
    this.measure(progress.bytes);
    own.traffic.merge(traffic);
    own.fingerprint ??= fingerprint;
    own.account.lines += account.lines;
    own.account.hasHeaders ||= account.hasHeaders;
    for (const { reason, firstLine, count } of account.skipped)
      skip(own.account, reason, reached.lines + firstLine, count);
    reached.lines += progress.lines;
    reached.hasHostField ||= progress.hasHostField;
    this.layouts = new AnyLayoutReader((reached.lastLayout = progress.lastLayout));
    return true;
  }

  /** For the end of the file. */
  finish(): LogTotals {
    const { account, traffic, fingerprint } = this.totals;
    if (fingerprint === null) account.failure = whyUnusable(account);
    if (!this.progress.hasHostField) traffic.dropStrayHosts();
    traffic.trim(this.host);
    addCautions(account, traffic.cautions);
    return this.totals;
  }

  private measure(bytes: number): void {
    checkLogSize(this.totals.account.name, this.bytesBefore + (this.progress.bytes += bytes));
  }

  private takeLine(line: string): void {
    if (line === '') return void this.progress.lines++;
    const read = this.layouts.read(line);
    if (typeof read === 'string') return skip(this.totals.account, read, ++this.progress.lines);
    this.totals.fingerprint ??= hashOf(line);
    // The totals must not keep the line alive, nor add up what is no size.
    read.target = detached(read.target);
    if (!Number.isSafeInteger(read.bytes) || read.bytes < 0) read.bytes = 0;
    this.take(read);
  }

  private take(request: LogRequest): void {
    const { account } = this.totals;
    const line = ++this.progress.lines;
    if (request.site !== null) this.progress.hasHostField = true;
    const reason = this.count(request);
    if (reason !== null) return skip(account, reason, line);
    account.lines++;
    if (request.header !== null) account.hasHeaders = true;
  }
}
