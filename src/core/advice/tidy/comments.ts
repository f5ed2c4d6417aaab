import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { commentOf, type Line } from '../../robots/syntax/scan.ts';

export function isComment(line: Line | undefined): boolean {
  return line?.form === 'blank' && commentOf(line) !== '';
}

/** Whether the nearest text above a line is a comment, which may then be its heading. */
export function followsComment(file: RobotsFile, lineNumber: number): boolean {
  let index = lineNumber - 2;
  while (file.lines[index]?.text.trim() === '') index--;
  return isComment(file.lines[index]);
}
