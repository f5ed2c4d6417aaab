import { groupBy, memoize } from '../../base/memo.ts';
import { knownField } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf, type Group } from '../../robots/readings/groups.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import { bodyOf, fileWideLinesOf, textOf } from './writer.ts';

function keyOf(line: Line): string {
  return `${knownField(line)} ${line.value}`;
}

/** The lines that `file` has and `base` lacks, as whole groups that can follow `base`. */
export function additionsTo(base: RobotsFile, file: RobotsFile): string {
  const { byName } = outlineOf(base, google);
  const keysIn = memoize((group: Group) => new Set(bodyOf(group).map(keyOf)));
  const groups = outlineOf(file, google).groups.flatMap((group) => {
    const body = bodyOf(group);
    const lacking = group.agents.map(({ line, name }) => {
      const known = (byName.get(name ?? '') ?? []).map(keysIn);
      return { line, lines: body.filter((each) => !known.some((keys) => keys.has(keyOf(each)))) };
    });
    const alike = groupBy(lacking, ({ lines }) => lines.map(({ number }) => number).join());
    return [...alike.values()].flatMap((agents) => {
      const lines = agents[0]?.lines ?? [];
      // With no rule, it would run into the next group.
      const closer = lines.some((line) => group.rules.includes(line))
        ? []
        : group.rules.slice(0, 1);
      return lines.length > 0
        ? textOf([...agents.map(({ line }) => line), ...lines, ...closer].map(contentOf))
        : [];
    });
  });
  const known = new Set(fileWideLinesOf(base).map(keyOf));
  const others = fileWideLinesOf(file).filter((line) => !known.has(keyOf(line)));
  return [...groups, textOf(others.map(contentOf))].filter(Boolean).join('\n');
}
