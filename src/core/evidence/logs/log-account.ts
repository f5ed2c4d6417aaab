import { clip, inert, list } from '../../base/text/words.ts';
import { columnsFor } from './layouts/field-names.ts';
import { isFault, LOG_SKIP_WORDS, type LogSkipReason } from './skip-reasons.ts';

/** What became of each line of a file. It quotes none, since a line holds a visitor's address. */
export interface LogAccount {
  name: string;
  /** The lines that were counted. */
  lines: number;
  /** How they were read. */
  layout?: string;
  hasHeaders: boolean;
  skipped: { reason: LogSkipReason; count: number; firstLine: number }[];
  caution: string | null;
  /** Why it is of no use. */
  failure: string | null;
}

export function emptyAccount(name: string): LogAccount {
  return { name, lines: 0, hasHeaders: false, skipped: [], caution: null, failure: null };
}

export function addCautions(account: LogAccount, cautions: Iterable<string>): void {
  for (const caution of cautions)
    if (!account.caution?.includes(caution))
      account.caution = account.caution ? `${account.caution} ${caution}` : caution;
}

export function noteSkipped(
  { skipped }: LogAccount,
  reason: LogSkipReason,
  firstLine: number,
  count = 1,
): void {
  const known = skipped.find((entry) => entry.reason === reason);
  if (known) known.count += count;
  else skipped.push({ reason, count, firstLine });
}

const NEEDED_FIELDS = [
  ['target', 'the URL, such as “url” or “path”'],
  ['header', 'the user-agent, such as “user_agent”'],
] as const;

/** Completes "It has…". Null where the fields have no names, or none is missing. */
export function describeMissingField(names: readonly string[]): string | null {
  const missing = NEEDED_FIELDS.filter(([field]) => columnsFor(field, names).length === 0);
  if (names.length === 0 || missing.length === 0) return null;
  const seen = names.map((name) => `“${inert(clip(name, 40))}”`);
  return `no field for ${missing.map(([, words]) => words).join(', or for ')}. Its fields are ${list(seen, 30, 'more')}. If one of them holds that, rename it.`;
}

export function whyUnusable(
  { name, skipped, caution }: LogAccount,
  missing: string | null,
): string | null {
  if (skipped.some(({ reason }) => reason === 'error-message'))
    return `${name} is a server’s error log. Use its access log, which is usually in the same folder.`;
  const fault = skipped.find(({ reason }) => isFault(reason));
  if (!fault) return caution && `${name} is damaged or cut short.`;
  if (missing) return `${name} has no requests that can be read, because it has ${missing}`;
  return `${name} has no requests: line ${fault.firstLine} is ${LOG_SKIP_WORDS[fault.reason]}. Use an access log, or a table with the columns url and user_agent.`;
}
