import { getOrCreate, groupBy, memoize } from '../../base/memo.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import type { Line } from '../syntax/scan.ts';
import { isField, isFileWide, knownField, type Field } from './fields.ts';
import type { Group } from './groups.ts';
import { readingOf } from './index.ts';
import { isFirstMatch, type Reading } from './reading.ts';
import type { Selection } from './select.ts';
import { standard } from './standard.ts';
import type { Crawler } from './types.ts';

/** The fields that ask something of a crawler and decide no verdict. */
export const SETTINGS = [
  'crawl-delay',
  'request-rate',
  'visit-time',
  'content-signal',
  'content-usage',
  'license',
  'noindex',
  'sitemap',
  'host',
  'clean-param',
] as const satisfies Field[];

/** Of these a crawler takes one line. The others add up. */
const SINGLE: Field[] = ['crawl-delay', 'request-rate', 'visit-time'];

/** Its Crawl-delay and the like. */
export const settingsOf = memoize((group: Group): Line[] =>
  group.others.filter(
    (line) => line.form === 'colon' && isField(line.key) && !isFileWide(line.key),
  ),
);

/** The line of its last name, rule or setting. */
export function endOfGroup(group: Group): number {
  return Math.max(group.lastLine, settingsOf(group).at(-1)?.number ?? 0);
}

const settingsByField = memoize((group: Group) => groupBy(settingsOf(group), ({ key }) => key));

/**
 * The lines of one field that hold in some groups. Stacked User-agent lines can each have their own
 * delay, so the first one below the crawler's name is taken, and failing that the first in its groups.
 */
export function settingLines({ groups, agentLines }: Selection, field: Field): Line[] {
  const lists = groups
    .map((group) => settingsByField(group).get(field))
    .filter((lines) => lines !== undefined);
  if (!SINGLE.includes(field)) return lists.length === 1 && lists[0] ? lists[0] : lists.flat();
  const below = lists.map((lines) => lines.find(({ number }) => number > (agentLines[0] ?? 0)));
  const line = below.find(Boolean) ?? lists[0]?.[0];
  return line ? [line] : [];
}

const fileWideLines = memoize<RobotsFile, Map<Reading, Map<Field | null, Line[]>>>(() => new Map());

/** The lines of a field that speaks for the whole file, as a crawler finds them. */
export function fileWideSettingLines(file: RobotsFile, crawler: Crawler, field: Field): Line[] {
  const own = readingOf(crawler);
  const reading = isFirstMatch(own) ? standard : own;
  const byField = getOrCreate(fileWideLines(file), reading, () =>
    groupBy(
      file.lines.filter((line) => isFileWide(knownField(line))),
      (line) =>
        reading.fieldOf(line) ?? (line.form === 'colon' && isField(line.key) ? line.key : null),
    ),
  );
  return byField.get(field) ?? [];
}

export interface CrawlDelay {
  line: number;
  /** Null where the value is no number. */
  seconds: number | null;
}

export function delaySeconds(value: string): number | null {
  return /^(?:\d+(?:\.\d*)?|\.\d+)$/.test(value) ? Number(value) : null;
}

export function crawlDelayOf(selection: Selection): CrawlDelay | null {
  const [line] = settingLines(selection, 'crawl-delay');
  return line ? { line: line.number, seconds: delaySeconds(line.value) } : null;
}
