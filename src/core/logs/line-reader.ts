import { KIB } from '../limits.ts';
import { bareRequestReader, readCombined } from './layouts/combined.ts';
import { jsonReader } from './layouts/json.ts';
import type { LineReader, LogRequest, NonRequest } from './layouts/layout.ts';
import { loadBalancerReader } from './layouts/load-balancer.ts';
import { totalsReader } from './layouts/totals.ts';
import { w3cReader } from './layouts/w3c.ts';

export const MAX_LINE_LENGTH = 64 * KIB;

export type SkipReason = NonRequest | 'unknown-format' | 'long-line';

const LAYOUTS = [
  jsonReader,
  loadBalancerReader,
  (): LineReader => readCombined,
  w3cReader,
  totalsReader,
  bareRequestReader,
];

/** Reads a file's lines in whichever layout fits. The one that fitted last is tried first. */
export class AnyLayoutReader {
  private readonly readers = LAYOUTS.map((create) => create());
  private current = -1;
  /** For each layout, the last line that named its columns. */
  private headings = LAYOUTS.map(() => '');

  /** Goes on from another reader's `state`. */
  constructor(state?: string) {
    if (state) [this.current, this.headings] = JSON.parse(state) as [number, string[]];
    this.headings.forEach((line, index) => this.readers[index]?.(line));
  }

  /** All that the lines so far mean for those to come. */
  get state(): string {
    return JSON.stringify([this.current, this.headings]);
  }

  get isCombined(): boolean {
    return this.readers[this.current] === readCombined;
  }

  read(line: string): LogRequest | SkipReason {
    if (line.length > MAX_LINE_LENGTH) return 'long-line';
    const read = this.readers[this.current]?.(line) ?? this.byAnother(line) ?? 'unknown-format';
    if (read === 'heading' && !/^#(?!Fields:)[\w-]+:/i.test(line))
      this.headings[this.current] = line;
    const isPage =
      typeof read === 'string' || read.target[0] === '/' || /^https?:\/\//i.test(read.target);
    return isPage ? read : 'not-a-page';
  }

  private byAnother(line: string): ReturnType<LineReader> {
    for (const [index, reader] of this.readers.entries()) {
      const read = index === this.current ? null : reader(line);
      if (read === null) continue;
      this.current = index;
      return read;
    }
    return null;
  }
}

const SAMPLE_LINES = 200;

/** Whether a text starts as an access log does, or as a table of requests by user-agent. */
export function isAccessLog(start: string): boolean {
  const layouts = new AnyLayoutReader();
  const reads = start
    .split(/\r\n?|\n/, SAMPLE_LINES)
    .filter((line) => line.trim() !== '')
    .map((line) => layouts.read(line));
  const requests = reads.filter((read) => typeof read !== 'string').length;
  return requests > 0 && requests * 2 > reads.filter((read) => read === 'unknown-format').length;
}
