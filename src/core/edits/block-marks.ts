import type { RobotsFile } from '../robots/syntax/parse.ts';
import { commentOf, scanLine, type Line } from '../robots/syntax/scan.ts';
import { replaceIn, type TextEdit } from '../robots/syntax/text-edit.ts';

// Blocking leaves comments in the file from which unblocking can put back exactly what was there.

export const BLOCK_ALL_RULE = 'Disallow: /';
/** Stands above a group or a rule that a block added. */
export const BLOCK_HEADING = '# Blocked: ';
const SUSPENDED = '# Before the block: ';
/** Ends a group that has no rule, for as long as another group follows it. */
export const GROUP_END = 'Disallow: # Keeps this group separate from the next.';
export const BLOCKED_GROUP_END = GROUP_END.replace('Disallow', 'Allow');
/** Follows the copy of a setting whose own line had to be suspended. */
export const MOVED = '# Moved here for the block.';

export function suspend(line: Line): TextEdit {
  return replaceIn(line, line.keyFrom, line.keyFrom, SUSPENDED);
}

export function resume(line: Line): TextEdit {
  return replaceIn(line, line.commentFrom, line.commentFrom + SUSPENDED.length, '');
}

/** What a suspended line said, or undefined for any other line. */
export function suspendedIn(line: Line): Line | undefined {
  const comment = line.form === 'blank' ? commentOf(line) : '';
  return comment.startsWith(SUSPENDED)
    ? scanLine(comment.slice(SUSPENDED.length), line.number, 1)
    : undefined;
}

export function headingAbove(file: RobotsFile, lineNumber: number): Line | undefined {
  const above = file.lines[lineNumber - 2];
  if (above?.form !== 'blank' || !commentOf(above).startsWith(BLOCK_HEADING)) return undefined;
  return withoutComment(above);
}

/** So that removing a line takes its mark too. */
export function withoutComment(line: Line): Line {
  return { ...line, commentFrom: line.text.length };
}
