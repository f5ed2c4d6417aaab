import { memoize } from '../../base/memo.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { BOM, scanLines, type Line } from '../syntax/scan.ts';

/* eslint-disable no-control-regex */

/** For programs that know no size limit. */
export const allLines = memoize((file: RobotsFile): readonly Line[] =>
  file.cutAt === null ? file.lines : scanLines(file.text),
);

/** Without one of these, Python takes a line apart just as the scanner does. */
const UNUSUAL = /[^\t\r\n -~]/;
const MORE_LINE_ENDS = /[\v\f\x1c-\x1e\x85\u2028\u2029]/;
const SPACE = /[\t-\r\x1c-\x20\x85\p{Z}]/u;

export function pythonStrip(text: string): string {
  let from = 0;
  let to = text.length;
  while (from < to && SPACE.test(text.charAt(from))) from++;
  while (to > from && SPACE.test(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}

function reread(line: Line, whole: string): Line[] {
  return whole.split(MORE_LINE_ENDS).map((text) => {
    const [, key, value = ''] = /^([^:#]*):([^#]*)/.exec(text) ?? [];
    const form = key === undefined ? 'blank' : 'colon';
    return {
      ...line,
      text,
      form,
      key: pythonStrip(key ?? '').toLowerCase(),
      value: pythonStrip(value),
    };
  });
}

/** Python knows more line ends and more kinds of space than a crawler does. */
export function pythonLines(file: RobotsFile, { dropsBom = false } = {}): readonly Line[] {
  if (!UNUSUAL.test(file.text)) return allLines(file);
  return allLines(file).flatMap((line) => {
    if (!UNUSUAL.test(line.text)) return line;
    return reread(
      line,
      dropsBom && line.from === 0 && line.text.startsWith(BOM) ? line.text.slice(1) : line.text,
    );
  });
}
