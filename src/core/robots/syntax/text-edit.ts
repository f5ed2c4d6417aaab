import type { RobotsFile } from './parse.ts';
import { BOM, commentOf, type Line } from './scan.ts';

/** Replaces a range of a file's text. The edits of one list all count from the same text. */
export interface TextEdit {
  from: number;
  to: number;
  insert: string;
}

export function byPosition(a: TextEdit, b: TextEdit): number {
  return a.from - b.from || a.to - b.to;
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let position = 0;
  for (const { from, to, insert } of edits.toSorted(byPosition)) {
    result += text.slice(position, from) + insert;
    position = to;
  }
  return result + text.slice(position);
}

/** One edit that spares what two texts have in common at their start and end. */
export function editBetween(before: string, after: string): TextEdit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // An editor has no position between the halves of a character or of a CRLF.
  const isSecondHalf = (text: string, at: number): boolean =>
    /^(?:\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(Math.max(0, at - 1), at + 1));
  if ([before, after].some((text) => isSecondHalf(text, head))) head--;
  if ([before, after].some((text) => isSecondHalf(text, text.length - tail))) tail--;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export function lineEndOf(file: RobotsFile): string {
  return /\r\n?|\n/.exec(file.text)?.[0] ?? '\n';
}

export function replaceIn(line: Line, from: number, to: number, insert: string): TextEdit {
  return { from: line.from + from, to: line.from + to, insert };
}

export function replaceValue(line: Line, value: string): TextEdit {
  return replaceIn(line, line.valueFrom, line.valueTo, value);
}

/** Puts one or more lines in place of a line's content, and keeps its comment. */
export function replaceContent(file: RobotsFile, line: Line, texts: string[]): TextEdit {
  return replaceIn(line, line.keyFrom, line.valueTo, texts.join(lineEndOf(file)));
}

/** Removes a line, or only its content where it has a comment. */
export function removeLine(file: RobotsFile, line: Line): TextEdit {
  if (commentOf(line) !== '') return replaceIn(line, line.keyFrom, line.commentFrom, '');
  const to = file.lines[line.number]?.from ?? line.from + line.text.length;
  return { from: line.from, to, insert: '' };
}

export function insertBelow(file: RobotsFile, line: Line, texts: string[]): TextEdit {
  const lineEnd = lineEndOf(file);
  const { length } = line.text;
  return replaceIn(line, length, length, texts.map((text) => lineEnd + text).join(''));
}

export function insertAbove(file: RobotsFile, line: Line, texts: string[]): TextEdit {
  const lineEnd = lineEndOf(file);
  const start = line.number === 1 && line.text.startsWith(BOM) ? 1 : 0;
  return replaceIn(line, start, start, texts.map((text) => text + lineEnd).join(''));
}

/** The text as it should be uploaded: no BOM, LF line ends and a final newline. */
export function toUploadText(text: string): string {
  const body = (text.startsWith(BOM) ? text.slice(1) : text).replace(/\r\n?/g, '\n');
  return body.endsWith('\n') ? body : `${body}\n`;
}
