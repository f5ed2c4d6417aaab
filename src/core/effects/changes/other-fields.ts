import { groupBy } from '../../base/memo.ts';
import { directive, isFileWide, knownField, type Field } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { outlineOf } from '../../robots/readings/groups.ts';
import { standard } from '../../robots/readings/standard.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import type { ChangeReport } from './change-report.ts';

/** A field other than a rule, as it applies to one name or, with none, to the whole file. */
interface FieldLine {
  field: Field | null;
  text: string;
  agent: string | null;
  line: number;
}

/** A run of thousands of names with thousands of fields must not multiply out. */
const MAX_AGENTS_PER_GROUP = 200;

function fieldLinesOf(file: RobotsFile): Map<string, FieldLine> {
  const agentsAt = new Map<Line, string[]>();
  for (const { agents, others } of outlineOf(file, google).groups) {
    const names = agents.slice(0, MAX_AGENTS_PER_GROUP).map(({ line }) => line.value);
    for (const line of others) agentsAt.set(line, names);
  }
  const lines = new Map<string, FieldLine>();
  for (const line of file.lines) {
    const field = knownField(line);
    if (
      line.form !== 'colon' ||
      field === 'user-agent' ||
      field === 'allow' ||
      field === 'disallow'
    )
      continue;
    const text = field === line.key ? directive(field, line.value) : contentOf(line);
    for (const agent of (!isFileWide(field) && agentsAt.get(line)) || [null]) {
      const key = `${agent && standard.nameIn(agent)}\n${line.key}\n${line.value}`;
      if (!lines.has(key)) lines.set(key, { field, text, agent, line: line.number });
    }
  }
  return lines;
}

/** A line that one file has and the other lacks. */
export interface FieldChange {
  isAdded: boolean;
  field: Field | null;
  text: string;
  /** The names that it stands under. None for a field of the whole file. */
  agents: string[];
  line: number;
}

function onlyIn(
  own: Map<string, FieldLine>,
  other: Map<string, FieldLine>,
  isAdded: boolean,
): FieldChange[] {
  const unshared = [...own].filter(([key]) => !other.has(key)).map(([, fieldLine]) => fieldLine);
  return [...groupBy(unshared, ({ line }) => line)].map(([line, copies]) => ({
    isAdded,
    field: copies[0]?.field ?? null,
    text: copies[0]?.text ?? '',
    agents: copies.flatMap(({ agent }) => agent || []),
    line,
  }));
}

/** What became of Sitemap, Crawl-delay and every other field that decides no verdict. */
export function findFieldChanges(before: RobotsFile, after: RobotsFile): FieldChange[] {
  const was = fieldLinesOf(before);
  const is = fieldLinesOf(after);
  return [...onlyIn(was, is, false), ...onlyIn(is, was, true)];
}

/** The changed lines that no change of a crawler's setting accounts for. */
export function fieldsBeyondSettings({ settings, fields }: ChangeReport): FieldChange[] {
  const told = new Set(settings.map(({ field }) => field));
  return fields.filter(({ field }) => !field || !told.has(field));
}
