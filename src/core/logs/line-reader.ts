import { KIB } from '../limits.ts';
import { bareRequestReader, combinedReader } from './layouts/combined.ts';
import { jsonReader } from './layouts/json.ts';
import type { LineReader, LogRequest, NonRequest } from './layouts/layout.ts';
import { loadBalancerReader } from './layouts/load-balancer.ts';
import { totalsReader } from './layouts/totals.ts';
import { w3cReader } from './layouts/w3c.ts';

export const MAX_LINE_LENGTH = 64 * KIB;

export type SkipReason = NonRequest | 'unknown-format' | 'long-line';

/** Reads a file's lines in whichever layout fits. The one that fitted last is tried first. */
export function anyLayoutReader(): (line: string) => LogRequest | SkipReason {
  const readers = [
    jsonReader,
    loadBalancerReader,
    combinedReader,
    w3cReader,
    totalsReader,
    bareRequestReader,
  ].map((create) => create());
  let current: LineReader = () => null;
  function byAnother(line: string): ReturnType<LineReader> {
    for (const reader of readers) {
      const read = reader === current ? null : reader(line);
      if (read === null) continue;
      current = reader;
      return read;
    }
    return null;
  }
  return (line) => {
    if (line.length > MAX_LINE_LENGTH) return 'long-line';
    const read = current(line) ?? byAnother(line) ?? 'unknown-format';
    const isPage =
      typeof read === 'string' || read.target[0] === '/' || /^https?:\/\//i.test(read.target);
    return isPage ? read : 'not-a-page';
  };
}

const SAMPLE_LINES = 200;

/** Whether a text starts as an access log does, or as a table of requests by user-agent. */
export function isAccessLog(start: string): boolean {
  const reads = start
    .split(/\r\n?|\n/, SAMPLE_LINES)
    .filter((line) => line.trim() !== '')
    .map(anyLayoutReader());
  const requests = reads.filter((read) => typeof read !== 'string').length;
  return requests > 0 && requests * 2 > reads.filter((read) => read === 'unknown-format').length;
}
