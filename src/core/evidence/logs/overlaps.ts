import { addTo, getOrCreate } from '../../base/memo.ts';

// A log that has grown, or a second download, shares a run of lines with an earlier one. Only totals
// are kept of that, so it leaves marks: the hashes of some of its requests' lines, with their positions.

type Mark = [position: number, hash: number];

export interface MarkedLog {
  id: number;
  /** In order. The first and the last request are among them. Empty where none were taken. */
  marks: Mark[];
}

export function hashOf(line: string): number {
  let hash = 1;
  for (let at = 0; at < line.length; at++) {
    const unit = line.charCodeAt(at);
    // Stored fingerprints leave out the second half of a surrogate pair.
    if ((unit & 0xfc00) !== 0xdc00) hash = Math.imul(hash ^ unit, 0x01000193);
  }
  return hash;
}

const MAX_SPREAD_MARKS = 1024;
const LAST_MARKS = 16;

/** Keeps marks at even steps, however long the log turns out to be, and those of its last lines. */
class MarkTaker {
  private count = 0;
  private step = 1;
  private spread: Mark[] = [];
  private readonly last = new Int32Array(LAST_MARKS);

  add(hash: number): void {
    if (this.count % this.step === 0 && this.spread.push([this.count, hash]) > MAX_SPREAD_MARKS) {
      this.spread = this.spread.filter((_, index) => index % 2 === 0);
      this.step *= 2;
    }
    this.last[this.count++ % LAST_MARKS] = hash;
  }

  get marks(): Mark[] {
    const from = Math.max(0, this.count - LAST_MARKS);
    const last = Array.from({ length: this.count - from }, (_, index): Mark => {
      return [from + index, this.last[(from + index) % LAST_MARKS] ?? 0];
    });
    return [...this.spread.filter(([position]) => position < from), ...last];
  }
}

/** The requests of a new log that an earlier one has too. `to` is past the last. */
interface Overlap {
  id: number;
  from: number;
  to: number;
}

export const STRAY_LINES =
  'It has some of the same lines as another log, but not as one run. Those may be counted twice.';

/** A guess at where an earlier log starts within the new one. Each of its marks has to bear that out. */
interface Alignment {
  log: MarkedLog;
  offset: number;
  first: number;
  next: number;
}

/** A line can be logged twice within a second, so one mark may fit in several ways. */
const MAX_ALIGNMENTS = 8;
const MIN_STRAY_MATCHES = 3;

/** Is shown the hash of each request of a new log, in order, and cuts it into runs. */
export class OverlapFinder {
  private position = 0;
  /** For each run, how many requests come before it. */
  private readonly starts = [0];
  private readonly markTaker = new MarkTaker();
  private open: Alignment[] = [];
  private readonly ended: Overlap[] = [];
  private readonly byHash = new Map<number, [log: MarkedLog, index: number][]>();
  private readonly tried = new Map<MarkedLog, number>();
  private readonly matches = new Map<MarkedLog, number>();

  constructor(earlier: readonly MarkedLog[]) {
    for (const log of earlier)
      log.marks.forEach(([, hash], index) =>
        getOrCreate(this.byHash, hash, () => []).push([log, index]),
      );
  }

  /** Whether a new run starts with this request. */
  see(hash: number): boolean {
    const position = this.position++;
    this.markTaker.add(hash);
    const isEdge = this.align(position, hash);
    if (isEdge) this.starts.push(position);
    return isEdge;
  }

  /** Whether these requests, coming next, are sure to be in no earlier log. */
  isNew(hashes: readonly number[]): boolean {
    const isAtEdge = this.open.length > 0 || this.ended.at(-1)?.to === this.position;
    return !isAtEdge && !hashes.some((hash) => this.byHash.has(hash));
  }

  /**
   * At the end: the log's own marks, for each run the ids of the logs that have it too, and whether
   * any other has lines in common all the same. Only the longest overlap with each log counts.
   */
  finish(): { marks: Mark[]; sharedWith: number[][]; hasStrays: boolean } {
    const all = [...this.ended, ...this.open.map((each) => overlapOf(each, this.position))];
    const longest = new Map(
      all.sort((a, b) => a.to - a.from - (b.to - b.from)).map((each) => [each.id, each]),
    );
    const hasStrays = [...this.matches].some(
      ([{ id }, amount]) => amount >= MIN_STRAY_MATCHES && !longest.has(id),
    );
    const sharedWith = this.starts.map((start) =>
      [...longest.values()].flatMap(({ id, from, to }) => (from <= start && start < to ? id : [])),
    );
    return { marks: this.markTaker.marks, sharedWith, hasStrays };
  }

  /** Whether an overlap may start or end just before this request. */
  private align(position: number, hash: number): boolean {
    let isEdge = this.ended.at(-1)?.to === position;
    const found = this.byHash.get(hash);
    if (!found && this.open.length === 0) return isEdge;
    for (const log of new Set(found?.map(([each]) => each))) addTo(this.matches, log, 1);
    for (const [log, index] of found ?? []) {
      const offset = position - (log.marks[index]?.[0] ?? 0);
      const hasMissedMark = (log.marks[index - 1]?.[0] ?? -Infinity) + offset >= 0;
      if (hasMissedMark || this.tried.get(log) === MAX_ALIGNMENTS) continue;
      addTo(this.tried, log, 1);
      this.open.push({ log, offset, first: index, next: index });
      isEdge ||= offset > 0;
    }
    this.open = this.open.filter((alignment) => this.holds(alignment, position, hash));
    return isEdge;
  }

  private holds(alignment: Alignment, position: number, hash: number): boolean {
    const { log, offset, first, next } = alignment;
    const [at = 0, expected] = log.marks[next] ?? [];
    if (at + offset > position) return true;
    if (++alignment.next < log.marks.length) return hash === expected;
    // A log that was copied while it was written may end in half a line.
    if (hash === expected || next - first > 1) this.ended.push(overlapOf(alignment, position + 1));
    return false;
  }
}

function overlapOf({ log, offset }: Alignment, to: number): Overlap {
  return { id: log.id, from: Math.max(0, offset), to };
}
