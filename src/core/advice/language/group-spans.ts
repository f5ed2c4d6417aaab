import { memoize } from '../../base/memo.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import { endOfGroup } from '../../robots/readings/settings.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

/** A group as an editor folds and lists it. */
export interface GroupSpan {
  names: string[];
  rules: number;
  firstLine: number;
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
          lastLine: endOfGroup(group),
        },
      ]),
    ),
);
