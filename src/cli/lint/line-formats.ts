import { textFindingOf, type PlacedFinding } from '../../core/lint/lint.ts';
import type { RobotsFile } from '../../core/syntax/parse.ts';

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
export function asAnnotation(path: string, finding: PlacedFinding): string {
  const { line, column, severity, message, code } = textFindingOf(finding);
  const properties = Object.entries({
    file: path.replace(/^\.\//, ''),
    line,
    col: column,
    endColumn: Math.max(column, finding.range[1]),
    title: `${finding.rule.title} (${code})`,
  }).map(([name, value]) => `${name}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${severity === 'info' ? 'notice' : severity} ${properties.join(',')}::${escaped(message, /[%\r\n]/g)}`;
}
