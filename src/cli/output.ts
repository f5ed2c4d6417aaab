import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Socket } from 'node:net';
import { getSystemErrorMap } from 'node:util';
import { toCsv, type Cell } from '../core/base/bytes/csv.ts';
import { explanationOf, plainText, say, type Message } from '../core/base/text/message.ts';
import { clip, inert } from '../core/base/text/words.ts';
import type { RobotsFile } from '../core/robots/syntax/parse.ts';
import { contentOf } from '../core/robots/syntax/scan.ts';

export type ExitCode = 0 | 1 | 2;

/** One line of output. The escapes that it may add are valid inside JSON strings too. */
export function lineText(line: Message): string {
  return `${inert(plainText(line))}\n`;
}

/** In the system's own words, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  return known?.[1] ?? plainText(explanationOf(error));
}

export function describeOutputFailure(error: unknown): string {
  return `Cannot write to standard output: ${causeOf(error)}.`;
}

function write(text: string, onDone?: () => void): void {
  if (process.stdout instanceof Socket) return void process.stdout.write(text, onDone);
  try {
    // Node's own stream for a file takes a short write for a whole one.
    writeFileSync(1, text);
  } catch (error) {
    throw new Error(describeOutputFailure(error), { cause: error });
  }
  onDone?.();
}

export function print(line: Message): void {
  write(lineText(line));
}

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function writeAll(texts: Iterable<string>): Promise<void> {
  for (const text of texts) await new Promise<void>((resolve) => write(text, resolve));
}

export function describeRule(file: RobotsFile, line: number | null): string {
  const rule = line === null ? undefined : file.lines[line - 1];
  return line === null ? 'no rule' : `line ${line}${rule ? `: ${clip(contentOf(rule))}` : ''}`;
}

/** Prints a file's text: exactly into a pipe or a file, and made inert for a terminal. */
export function printFile(text: string): void {
  write(process.stdout.isTTY ? text.split(/\r?\n/).map(inert).join('\n') : text);
}

export function csvText(rows: Cell[][]): string {
  const safe = (cell: Cell): Cell => (typeof cell === 'string' ? inert(cell) : cell);
  return toCsv(rows.map((row) => row.map(safe)));
}

export function printToStderr(line: Message): void {
  process.stderr.write(lineText(line));
}

export function warn(message: Message): void {
  printToStderr(say`robots-workbench: ${message}`);
}

/** A failure, on one line. */
export function warnOf(error: unknown): undefined {
  warn(plainText(explanationOf(error)).replaceAll('\n', ' '));
}

export function packageVersion(): string {
  return (createRequire(import.meta.url)('../../package.json') as { version: string }).version;
}
