import { groupBy } from '../../base/memo.ts';
import { lineRef, say } from '../../base/text/message.ts';
import { isFileWide, knownField } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf, type Group } from '../../robots/readings/groups.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { commentOf, type Line } from '../../robots/syntax/scan.ts';
import { followsComment, isComment, type Stage, type Step } from './steps.ts';

/** Its settings, and any line of unknown meaning. */
function otherLinesOf(group: Group): Line[] {
  return group.others.filter((line) => !isFileWide(knownField(line)));
}

function lastAgentLine(group: Group): number {
  return group.agents.at(-1)?.line.number ?? group.firstLine;
}

/** Leaves alone a group that readers see differently, or that holds a line of unknown meaning. */
function isPlain(group: Group): boolean {
  return (
    group.rules.length > 0 &&
    group.agents.every(({ line }) => standard.fieldOf(line) !== null && line.value !== '') &&
    group.rules.every((line) => standard.fieldOf(line) !== null) &&
    otherLinesOf(group).every(
      (line) => knownField(line) !== null && line.number > lastAgentLine(group),
    )
  );
}

function whatItSays(group: Group): string {
  const statement = ({ key, value }: Line): string => `${key}:${value}`;
  return [
    ...[...new Set(group.rules.map(statement))].sort(),
    ...otherLinesOf(group).map(statement),
  ].join('\n');
}

function linesOf(file: RobotsFile, group: Group): Line[] {
  const lastLine = Math.max(group.lastLine, otherLinesOf(group).at(-1)?.number ?? 0);
  return file.lines.slice(group.firstLine - 1, lastLine);
}

/** A comment above, in or right below a group is about that group, and would not hold for another. */
function hasComment(file: RobotsFile, group: Group): boolean {
  const lines = linesOf(file, group);
  return (
    followsComment(file, group.firstLine) ||
    lines.some((line) => commentOf(line) !== '') ||
    isComment(file.lines[group.firstLine - 1 + lines.length])
  );
}

/** For each line, how many comments come before it. Any of them may head a section of several groups. */
function sectionsOf(file: RobotsFile): number[] {
  let section = 0;
  return file.lines.map((line) => (isComment(line) ? section++ : section));
}

/** Moves a group's names up to its twin, and drops the rest. */
function mergeInto(twin: Group, group: Group, file: RobotsFile, names: Set<string>): Step {
  const rows = group.agents
    .filter(({ line }) => !names.has(line.value.toLowerCase()))
    .map(({ line }) => ({ text: line.text, from: line.number }));
  for (const { line } of group.agents) names.add(line.value.toLowerCase());
  return {
    rewrite: linesOf(file, group)
      .filter((line) => !isFileWide(knownField(line)))
      .map(({ number }) => [number, null]),
    insert: { after: lastAgentLine(twin), rows },
  };
}

export const mergeGroups: Stage = (file, originOf) => {
  const sections = sectionsOf(file);
  const alike = groupBy(
    outlineOf(file, google).groups.filter((group) => isPlain(group) && !hasComment(file, group)),
    (group) => `${sections[group.firstLine - 1]}\n${whatItSays(group)}`,
  );
  return [...alike.values()].flatMap(([twin, ...repeats]) => {
    if (!twin) return [];
    const names = new Set(twin.agents.map(({ line }) => line.value.toLowerCase()));
    const reason = say`Will be merged. Its group has the same rules as the group on ${lineRef(originOf(twin.firstLine))}.`;
    return repeats.map((group) => ({
      ...mergeInto(twin, group, file, names),
      note: { line: group.firstLine, reason },
    }));
  });
};
