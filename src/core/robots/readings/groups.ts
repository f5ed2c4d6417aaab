import { getOrCreate, memoize } from '../../base/memo.ts';
import { truncate } from '../../base/text/encoding.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { scanLine, type Line } from '../syntax/scan.ts';
import type { Reading } from './reading.ts';

export interface Agent {
  line: Line;
  /** A token in lower case, `*`, or null where the line names no one. */
  name: string | null;
}

export interface Group {
  agents: Agent[];
  /** The first line on which each name stands. */
  nameLines: Map<string, number>;
  /** Its Allow and Disallow lines. */
  rules: Line[];
  /** Every other line with content, such as Crawl-delay, up to the next group. */
  others: Line[];
  firstLine: number;
  /** Its last User-agent line or rule. */
  lastLine: number;
}

/** A group, and the User-agent line that brings it in. */
export interface Naming {
  group: Group;
  line: number;
}

export interface Outline {
  groups: Group[];
  byName: Map<string, Group[]>;
  /** Rules above the first User-agent line, which belong to no one. */
  orphans: Line[];
}

/** The line as a reading sees it, which may be cut short. */
export function lineAsRead(line: Line, reading: Reading): Line {
  const cut = truncate(line.text, reading.maxLineBytes);
  return cut ? scanLine(cut.kept, line.number, line.from) : line;
}

export function createGroup({ number }: Line): Group {
  return {
    agents: [],
    nameLines: new Map(),
    rules: [],
    others: [],
    firstLine: number,
    lastLine: number,
  };
}

export function addAgent(group: Group, line: Line, name: string | null): void {
  group.agents.push({ line, name });
  group.lastLine = line.number;
  if (name !== null && !group.nameLines.has(name)) group.nameLines.set(name, line.number);
}

export function addRule(group: Group, line: Line): void {
  group.rules.push(line);
  group.lastLine = line.number;
}

function buildOutline(file: RobotsFile, reading: Reading): Outline {
  const outline: Outline = { groups: [], byName: new Map(), orphans: [] };
  let group: Group | undefined;
  let isTakingNames = false;
  for (const written of reading.linesOf?.(file) ?? file.lines) {
    if (written.form === 'blank') continue;
    const line = lineAsRead(written, reading);
    const field = reading.fieldOf(line);
    if (field === 'user-agent') {
      if (!group || !isTakingNames) outline.groups.push((group = createGroup(line)));
      isTakingNames = true;
      const name = reading.nameIn(line.value);
      if (name !== null && !group.nameLines.has(name)) {
        getOrCreate(outline.byName, name, (): Group[] => []).push(group);
      }
      addAgent(group, line, name);
    } else if (field === 'allow' || field === 'disallow') {
      // By the standard, only a rule ends a run of User-agent lines (RFC 9309, 2.2 and 2.2.4).
      isTakingNames = false;
      if (group) addRule(group, line);
      else outline.orphans.push(line);
    } else {
      if (reading.endsNames?.(line)) isTakingNames = false;
      group?.others.push(line);
    }
  }
  return outline;
}

const outlinesOf = memoize<RobotsFile, Map<Reading, Outline>>(() => new Map());

export function outlineOf(file: RobotsFile, reading: Reading): Outline {
  return getOrCreate(outlinesOf(file), reading, () => buildOutline(file, reading));
}
