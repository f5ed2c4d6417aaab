import { unpackedFiles } from '../../base/bytes/archives.ts';
import type { Chunks } from '../../base/bytes/chunks.ts';
import { InputError, LimitError } from '../../base/input-error.ts';
import { MIB } from '../../base/limits.ts';
import { detached } from '../../base/text/encoding.ts';
import { clip, count, inert, list } from '../../base/text/words.ts';
import type { Verifier } from './addresses.ts';
import { columnsFor } from './layouts/field-names.ts';
import type { LogRequest } from './layouts/layout.ts';
import { AnyLayoutReader } from './line-reader.ts';
import { asLines, MAX_LOG_BYTES, withoutLeadingNuls } from './log-lines.ts';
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
  hasDates: boolean;
  /** The longest list of field names up to the first request. */
  fieldNames: readonly string[];
  /** The layouts' states before the first line and after the last. */
  firstLayout: string;
  lastLayout: string;
}

/** A file with no request in this much of it is no log. */
const MAX_BYTES_WITHOUT_REQUEST = 4 * MIB;

const UNCLEAR_DATES = 'Its dates are not in a form such as 2026-12-01, so nothing is shown by day.';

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

const NEEDED_FIELDS = [
  ['target', 'the URL, such as “url” or “path”'],
  ['header', 'the user-agent, such as “user_agent”'],
] as const;

/** Completes "It has…". Null where the fields have no names, or none is missing. */
function describeMissingField(names: readonly string[]): string | null {
  const missing = NEEDED_FIELDS.filter(([field]) => columnsFor(field, names).length === 0);
  if (names.length === 0 || missing.length === 0) return null;
  const seen = names.map((name) => `“${inert(clip(name, 40))}”`);
  return `no field for ${missing.map(([, words]) => words).join(', or for ')}. Its fields are ${list(seen, 30, 'more')}. If one of them holds that, rename it.`;
}

function whyUnusable(
  { name, skipped, caution }: LogAccount,
  missing: string | null,
): string | null {
  const fault = skipped.find(({ reason }) => isFault(reason));
  if (!fault) return caution && `${name} is damaged or cut short.`;
  if (missing) return `${name} has no requests that can be read, because it has ${missing}`;
  return `${name} has no requests: line ${fault.firstLine} is ${LOG_SKIP_WORDS[fault.reason]}. Use an access log, or a table with the columns url and user_agent.`;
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
    this.layouts = this.layoutsFrom(layout);
    const { state } = this.layouts;
    this.progress = {
      lines: 0,
      bytes: 0,
      hasHostField: false,
      hasDates: false,
      fieldNames: [],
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
        layouts.isPositional && totals.fingerprint !== null ? readQuickly(view, start) : -1,
      (line) => this.takeLine(line),
    );
    try {
      for await (const file of isStart ? unpackedFiles(chunks) : [{ path: null, chunks }]) {
        const text = isStart ? asLines(asUtf8(withoutLeadingNuls(file.chunks))) : chunks;
        for await (const chunk of text) {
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
    this.noteFields(progress.fieldNames);
    own.fingerprint ??= fingerprint;
    own.account.lines += account.lines;
    own.account.hasHeaders ||= account.hasHeaders;
    for (const { reason, firstLine, count } of account.skipped)
      skip(own.account, reason, reached.lines + firstLine, count);
    reached.lines += progress.lines;
    reached.hasDates ||= progress.hasDates;
    reached.hasHostField ||= progress.hasHostField;
    this.layouts = this.layoutsFrom((reached.lastLayout = progress.lastLayout));
    return true;
  }

  /** For the end of the file. */
  finish(): LogTotals {
    const { account, traffic, fingerprint } = this.totals;
    this.layouts.end();
    const missing = account.hasHeaders ? null : describeMissingField(this.progress.fieldNames);
    if (fingerprint === null) account.failure = whyUnusable(account, missing);
    if (missing && !account.failure) addCautions(account, [`It has ${missing}`]);
    const { hasDates, fieldNames } = this.progress;
    if (account.lines > 0 && !hasDates && columnsFor('time', fieldNames).length > 0)
      addCautions(account, [UNCLEAR_DATES]);
    if (!this.progress.hasHostField) traffic.dropStrayHosts();
    traffic.trim(this.host);
    addCautions(account, traffic.cautions);
    return this.totals;
  }

  private layoutsFrom(state?: string): AnyLayoutReader {
    const onCutRow = (): void => skip(this.totals.account, 'cut-line', this.progress.lines);
    return new AnyLayoutReader(onCutRow, state);
  }

  private noteFields(names: readonly string[] = []): void {
    if (this.totals.fingerprint === null && names.length > this.progress.fieldNames.length)
      this.progress.fieldNames = names;
  }

  private measure(bytes: number): void {
    checkLogSize(this.totals.account.name, this.bytesBefore + (this.progress.bytes += bytes));
  }

  private takeLine(line: string): void {
    const read = line === '' ? null : this.layouts.read(line);
    this.noteFields(this.layouts.fields?.names);
    if (read === null) return void this.progress.lines++;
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
    if (request.day !== null) this.progress.hasDates = true;
    const reason = this.count(request);
    if (reason !== null) return skip(account, reason, line);
    account.lines++;
    if (request.header !== null) account.hasHeaders = true;
  }
}
