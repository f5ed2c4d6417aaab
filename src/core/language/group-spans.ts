import { memoize } from '../memo.ts';
import { google } from '../readings/google.ts';
import { outlineOf } from '../readings/groups.ts';
import { settingsOf } from '../readings/settings.ts';
import type { RobotsFile } from '../syntax/parse.ts';

/** A group as an editor folds and lists it. */
export interface GroupSpan {
  names: string[];
  rules: number;
  firstLine: number;
  /** Its last name, rule or setting. */
  lastLine: number;
}

/** By their first lines. */
export const groupSpansOf = memoize(
  (file: RobotsFile): Map<number, GroupSpan> =>
    new Map(
      outlineOf(file, google).groups.map((group) => [
        group.firstLine,
        {
          names: group.agents.map(({ line }) => line.value),
          rules: group.rules.length,
          firstLine: group.firstLine,
          lastLine: Math.max(group.lastLine, settingsOf(group).at(-1)?.number ?? 0),
        },
      ]),
    ),
);
