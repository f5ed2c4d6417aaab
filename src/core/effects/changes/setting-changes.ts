import { getOrCreate, memoize } from '../../base/memo.ts';
import { isFileWide, knownField, type Field } from '../../robots/readings/fields.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import { fileWideSettingLines, settingLines, SETTINGS } from '../../robots/readings/settings.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';

/** The values of one field that some crawlers lose and gain. */
export interface SettingChange {
  crawlers: Crawler[];
  field: Field;
  lost: string[];
  gained: string[];
}

export function settingsFor(file: RobotsFile, crawler: Crawler): (field: Field) => Line[] {
  const selection = selectGroups(file, crawler);
  return (field) =>
    isFileWide(field) ? fileWideSettingLines(file, crawler, field) : settingLines(selection, field);
}

const valuesOf = memoize((lines: Line[]) => new Set(lines.map(({ value }) => value)));

// Thousands of crawlers can share one long list of sitemaps or signals.
const valuesOnlyIn = memoize((own: Line[]) =>
  memoize((other: Line[]) => [...valuesOf(own)].filter((value) => !valuesOf(other).has(value))),
);

export function haveSameValues(a: Line[], b: Line[]): boolean {
  return valuesOnlyIn(a)(b).length + valuesOnlyIn(b)(a).length === 0;
}

const fieldsIn = memoize((file: RobotsFile) => new Set(file.lines.map(knownField)));

/** By what each crawler takes from a file, so a new group that hides a delay counts too. */
export function findSettingChanges(
  before: RobotsFile,
  after: RobotsFile,
  audience: readonly Crawler[],
  isLeftOut?: (crawler: Crawler, field: Field) => boolean,
): SettingChange[] {
  const fields = SETTINGS.filter((field) =>
    [before, after].some((file) => fieldsIn(file).has(field)),
  );
  const changes = new Map<string, SettingChange>();
  for (const crawler of fields.length > 0 ? audience : []) {
    const linesBefore = settingsFor(before, crawler);
    const linesAfter = settingsFor(after, crawler);
    for (const field of fields) {
      const was = linesBefore(field);
      const is = linesAfter(field);
      if (haveSameValues(was, is) || isLeftOut?.(crawler, field)) continue;
      const lost = valuesOnlyIn(was)(is);
      const gained = valuesOnlyIn(is)(was);
      getOrCreate(changes, JSON.stringify([field, lost[0], gained[0]]), (): SettingChange => ({
        crawlers: [],
        field,
        lost,
        gained,
      })).crawlers.push(crawler);
    }
  }
  return [...changes.values()];
}
