import { plainText, type Message } from '../../core/base/text/message.ts';
import { textFindingOf, type PlacedFinding } from '../../core/problems/lint.ts';
import type { Severity } from '../../core/problems/rule.ts';
import type { RobotsFile } from '../../core/robots/syntax/parse.ts';
import type { Line } from '../../core/robots/syntax/scan.ts';

/** A lint finding or an audit's problem, as a code review shows it. */
export interface Annotation {
  rule: { code: string; title: Message; advice: string };
  severity: Severity;
  message: Message;
  /** Null where it is about the file as a whole. */
  line: Line | null;
  range: PlacedFinding['range'];
}

/** One file's findings, without the ignored ones. */
export interface Linted {
  path: string;
  file: RobotsFile;
  findings: PlacedFinding[];
}

export function asText(path: string, finding: PlacedFinding): string {
  const { line, column, severity, message, code } = textFindingOf(finding);
  return `${path}:${line}:${column}: ${severity}: ${message} [${code}]`;
}

export function asRecord(path: string, finding: PlacedFinding): string {
  return JSON.stringify({ file: path, ...textFindingOf(finding) });
}

/** GitHub's own escapes, so that a file's text cannot end a value or start a command. */
function escaped(text: string, characters: RegExp): string {
  return text.replace(characters, (character) => encodeURIComponent(character));
}

/** A workflow command, which GitHub Actions shows on the line in a pull request. */
export function asAnnotation(path: string, annotation: Annotation): string {
  const { rule, severity, message, line, range } = annotation;
  const column = range[0] + 1;
  const properties = Object.entries({
    file: path.replace(/^\.\//, ''),
    ...(line && { line: line.number, col: column, endColumn: Math.max(column, range[1]) }),
    title: `${plainText(rule.title)} (${rule.code})`,
  }).map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${severity === 'info' ? 'notice' : severity} ${properties.join(',')}::${escaped(plainText(message), /[%\r\n]/g)}`;
}
