import type { SkipReason } from './line-reader.ts';
import type { Uncounted } from './traffic.ts';

export type LogSkipReason = SkipReason | Uncounted | 'repeated';

/** Each completes "The line is…". */
export const LOG_SKIP_WORDS: Record<LogSkipReason, string> = {
  heading: 'a header',
  'not-a-page': 'not a request for a page',
  'other-message': 'not a request',
  'error-message': 'from an error log',
  repeated: 'already in another log',
  'bad-row': 'missing a count or a column',
  'cut-line': 'cut short',
  'unknown-format': 'in an unknown format',
  'long-line': 'longer than the limit of 64 KiB',
  'other-host': 'for another host',
  'invalid-url': 'not a valid URL',
};

/** False for the lines that any sound log may have. */
export function isFault(reason: LogSkipReason): boolean {
  return !['heading', 'other-message', 'error-message', 'not-a-page', 'repeated'].includes(reason);
}
