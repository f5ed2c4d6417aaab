import type { ReadingName } from './index.ts';

/** Plain data: `{ tokens: ['FooBot'], reading: 'google' }` is a whole crawler. */
export interface Crawler {
  /** The names it answers to, most specific first. */
  tokens: string[];
  reading: ReadingName;
  /** It follows only groups that name it, never `User-agent: *`. */
  ignoresStar?: boolean;
  /** It follows only the first group whose name contains its own, or else the first `*` group. */
  firstGroupOnly?: boolean;
  /** It treats a file past the size limit as no file at all. */
  ignoresLargeFile?: boolean;
}

export interface Verdict {
  allowed: boolean;
  /** The deciding line, counted from 1, or null where no rule decided. */
  line: number | null;
  /** The path and query that a crawler would request. */
  path: string;
}
