import { archiveKindOf, unpackedFiles } from '../../base/bytes/archives.ts';
import type { Chunks } from '../../base/bytes/chunks.ts';
import { InputError, LimitError } from '../../base/input-error.ts';
import { MIB } from '../../base/limits.ts';
import { getOrCreate } from '../../base/memo.ts';
import { detached } from '../../base/text/encoding.ts';
import { present } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import type { AddressList, Verifier } from './addresses.ts';
import { columnsFor } from './layouts/field-names.ts';
import type { LogRequest } from './layouts/layout.ts';
import { AnyLayoutReader } from './line-reader.ts';
import {
  addCautions,
  describeMissingField,
  emptyAccount,
  noteSkipped,
  whyUnusable,
  type LogAccount,
} from './log-account.ts';
import { asLines, MAX_LOG_BYTES, withoutLeadingNuls } from './log-lines.ts';
import { hashOf, OverlapFinder, STRAY_LINES, type MarkedLog } from './overlaps.ts';
import { UNKNOWN_HOUR, type DayHours } from './periods.ts';
import { addSightings, noSightings, type Sightings } from './proxies.ts';
import { quickReader } from './quick-reader.ts';
import { loggedSender } from './senders.ts';
import { isFault } from './skip-reasons.ts';
import { asUtf8, LineSplitter } from './text-stream.ts';
import { Traffic, type Doubtful } from './traffic.ts';

/** A run of a file's requests. A file has several only where it may overlap another. */
export interface LogPart {
  traffic: Traffic;
  lines: number;
  firstLine: number;
  /** The ids of the logs that have these requests too. It counts only where none of them is there. */
  sharedWith: number[];
}

/** All that is kept of one file. */
export interface LogTotals extends MarkedLog {
  account: LogAccount;
  parts: LogPart[];
  hours: DayHours[];
  /** A short hash of its first request's line, by which a second copy shows. Null where it has no request. */
  fingerprint: number | null;
}

export interface LogOptions {
  addressLists?: readonly AddressList[];
  /** Skips other hosts' requests, to save memory where the host is known beforehand. */
  host?: string;
  /** Other logs may follow, so each leaves the marks by which an overlap shows. */
  needsMarks?: boolean;
  /** Counts each URL's hits by day, to compare periods. */
  keepsDays?: boolean;
}

/** How far a reading got, beside its totals. */
export interface Progress {
  lines: number;
  bytes: number;
  hasHostField: boolean;
  /** The longest list of field names up to the first request. */
  fieldNames: readonly string[];
  /** The layouts' states before the first line and after the last. */
  firstLayout: string;
  lastLayout: string;
  hours: Map<number, DayHours>;
  sightings: Sightings;
  doubtful: Doubtful[];
  /** Of each request's line, where another reading is to take these over. */
  hashes: number[];
}

/** What comes before a reading. */
interface Start {
  bytes?: number;
  logs?: readonly MarkedLog[];
  /** The `lastLayout` of the lines before this range, for a reading that another will take over. */
  layout?: string;
}

/** A file with no request in this much of it is no log. */
const MAX_BYTES_WITHOUT_REQUEST = 4 * MIB;
const UNCLEAR_DATES = 'Its dates are not in a form such as 2026-12-01, so nothing is shown by day.';

export function checkLogSize(name: string, bytes: number): void {
  if (bytes > MAX_LOG_BYTES)
    throw new LimitError(`${name} takes the logs past the limit of 20 GiB, measured unpacked.`);
}

/** Counts one file, or one range of its lines. */
export class LogReading {
  readonly totals: LogTotals;
  readonly progress: Progress;
  private layouts: AnyLayoutReader;
  private part!: LogPart;
  private count!: ReturnType<Traffic['counter']>;
  private splitter?: LineSplitter;
  private latestHours?: DayHours;
  private readonly overlaps: OverlapFinder;

  constructor(
    name: string,
    private readonly verifier: Verifier,
    private readonly options: LogOptions,
    private readonly start: Start = {},
  ) {
    const account = emptyAccount(name);
    this.totals = {
      id: Math.random(),
      marks: [],
      account,
      parts: [],
      hours: [],
      fingerprint: null,
    };
    this.overlaps = new OverlapFinder(start.logs ?? []);
    this.layouts = this.layoutsFrom(start.layout);
    const { state } = this.layouts;
    this.progress = {
      lines: 0,
      bytes: 0,
      hasHostField: false,
      fieldNames: [],
      firstLayout: state,
      lastLayout: state,
      hours: new Map(),
      sightings: noSightings(),
      doubtful: [],
      hashes: [],
    };
    this.startPart(1);
  }

  get traffic(): Traffic {
    return this.part.traffic;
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
    const splitter = (this.splitter = new LineSplitter(
      (view, start) =>
        layouts.isPositional && totals.fingerprint !== null ? readQuickly(view, start) : -1,
      (line) => this.takeLine(line),
    ));
    try {
      for await (const file of isStart ? unpackedFiles(chunks) : [{ path: null, chunks }]) {
        const text = isStart ? asLines(asUtf8(withoutLeadingNuls(file.chunks))) : chunks;
        for await (const chunk of text) {
          const archive = isStart && progress.bytes === 0 && archiveKindOf(chunk);
          if (archive) {
            totals.account.failure = `${totals.account.name} is ${archive}. Unpack it first, or use gzip.`;
            return;
          }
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
    progress.doubtful = this.traffic.doubtful;
  }

  /** Takes over the next range from another reading, but only if reading it here would give the same. */
  append({ account, parts: [part], fingerprint }: LogTotals, progress: Progress): boolean {
    const { totals: own, progress: reached, traffic } = this;
    const isEquivalent =
      part &&
      progress.firstLayout === reached.lastLayout &&
      (own.fingerprint !== null || reached.bytes === 0) &&
      traffic.hasRoomFor(part.traffic) &&
      this.overlaps.isNew(progress.hashes);
    if (!isEquivalent) return false;
    this.measure(progress.bytes);
    traffic.merge(part.traffic);
    traffic.doubtful = traffic.doubtful.concat(progress.doubtful);
    addSightings(reached.sightings, progress.sightings);
    for (const hash of progress.hashes) this.mark(hash);
    for (const [day, first, last] of progress.hours.values())
      for (const hour of [first, last]) this.noteHour(day, hour);
    this.noteFields(progress.fieldNames);
    own.fingerprint ??= fingerprint;
    own.account.layout ??= account.layout;
    own.account.lines += account.lines;
    this.part.lines += account.lines;
    own.account.hasHeaders ||= account.hasHeaders;
    for (const { reason, firstLine, count } of account.skipped)
      noteSkipped(own.account, reason, reached.lines + firstLine, count);
    reached.lines += progress.lines;
    reached.hasHostField ||= progress.hasHostField;
    this.layouts = this.layoutsFrom((reached.lastLayout = progress.lastLayout));
    return true;
  }

  /** For the end of the file. */
  finish(): LogTotals {
    const { account, parts, fingerprint } = this.totals;
    const { hours, fieldNames, sightings, hasHostField } = this.progress;
    this.layouts.end();
    const missing = account.hasHeaders ? null : describeMissingField(fieldNames);
    if (fingerprint === null) account.failure ??= whyUnusable(account, missing);
    const { marks, sharedWith, hasStrays } = this.overlaps.finish();
    addCautions(
      account,
      present([
        missing && !account.failure && `It has ${missing}`,
        account.lines > 0 &&
          hours.size === 0 &&
          columnsFor('time', fieldNames).length > 0 &&
          UNCLEAR_DATES,
        hasStrays && STRAY_LINES,
      ]),
    );
    const traffics = parts.map(({ traffic }) => traffic);
    for (const traffic of traffics) traffic.settle(sightings);
    // If paths prevail, whole URLs only come from those who look for an open proxy.
    const unnamed = traffics.reduce((sum, { unnamedHits }) => sum + unnamedHits, 0);
    const hasHosts = traffics.some(({ hosts }) =>
      [...hosts.values()].some((hits) => hits > unnamed),
    );
    parts.forEach((part, index) => {
      part.sharedWith = sharedWith[index] ?? [];
      if (!hasHostField && !hasHosts) part.traffic.dropHosts();
      part.traffic.trim(this.options.host);
      addCautions(account, part.traffic.cautions);
    });
    const days = [...hours.values()].sort(([a], [b]) => a - b);
    return { ...this.totals, hours: days, marks };
  }

  private startPart(firstLine: number): void {
    const { host = '', keepsDays } = this.options;
    this.part = { traffic: new Traffic(keepsDays), lines: 0, firstLine, sharedWith: [] };
    this.count = this.traffic.counter(this.verifier, host, this.progress.sightings);
    this.totals.parts.push(this.part);
  }

  private mark(hash: number): void {
    if (this.start.layout !== undefined) return void this.progress.hashes.push(hash);
    if (this.overlaps.see(hash)) this.startPart(this.progress.lines);
  }

  private layoutsFrom(state?: string): AnyLayoutReader {
    const onCutRow = (): void => noteSkipped(this.totals.account, 'cut-line', this.progress.lines);
    return new AnyLayoutReader(onCutRow, state);
  }

  private noteFields(names: readonly string[] = []): void {
    if (this.totals.fingerprint === null && names.length > this.progress.fieldNames.length)
      this.progress.fieldNames = names;
  }

  private noteHour(day: number, hour: number): void {
    if (this.latestHours?.[0] !== day)
      this.latestHours = getOrCreate(this.progress.hours, day, (): DayHours => [day, hour, hour]);
    if (hour < this.latestHours[1]) this.latestHours[1] = hour;
    if (hour > this.latestHours[2]) this.latestHours[2] = hour;
  }

  private measure(bytes: number): void {
    checkLogSize(
      this.totals.account.name,
      (this.start.bytes ?? 0) + (this.progress.bytes += bytes),
    );
  }

  private takeLine(line: string): void {
    const { account } = this.totals;
    const read = line === '' ? null : this.layouts.read(line);
    const { fields } = this.layouts;
    this.noteFields(fields?.names);
    if (read === null) return void this.progress.lines++;
    if (typeof read === 'string') return noteSkipped(account, read, ++this.progress.lines);
    this.totals.fingerprint ??= hashOf(line);
    account.layout ??= this.layouts.nameFor(line);
    if (fields?.doubt) addCautions(account, [fields.doubt]);
    // The totals must not keep the line alive, nor add up what is no size.
    read.target = detached(read.target);
    if (!Number.isSafeInteger(read.bytes) || read.bytes < 0) read.bytes = 0;
    this.take(read);
  }

  private take(request: LogRequest): void {
    const { account } = this.totals;
    const line = ++this.progress.lines;
    if (this.options.needsMarks) this.mark(this.splitter?.hashOfLine() ?? 0);
    if (request.site !== null) this.progress.hasHostField = true;
    if (request.day !== null) this.noteHour(request.day, request.hour ?? UNKNOWN_HOUR);
    const reason = this.count(request);
    if (reason !== null) return noteSkipped(account, reason, line);
    account.lines++;
    this.part.lines++;
    if (request.header !== null) account.hasHeaders = true;
  }
}
