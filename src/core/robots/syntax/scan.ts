export const BOM = '\uFEFF';

/**
 * One line, taken apart but not yet understood: which field a key names is up to a reading.
 * Ranges are offsets into `text`.
 */
export interface Line {
  /** Counts from 1. */
  number: number;
  /** Offset of the line in the file. */
  from: number;
  text: string;
  /** `key: value`, two words with no colon, other text, or nothing but space and comment. */
  form: 'colon' | 'two-words' | 'text' | 'blank';
  /** In lower case. In the `text` form it is all that stands before the comment. */
  key: string;
  keyFrom: number;
  keyTo: number;
  value: string;
  valueFrom: number;
  valueTo: number;
  /** The line's length where it has no comment. */
  commentFrom: number;
}

const LINE_FEED = 10;

// Not \s or trim(): to a crawler, a non-breaking space is an ordinary character.
function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

function skipSpace(text: string, from: number, to: number): number {
  while (from < to && isSpace(text.charCodeAt(from))) from++;
  return from;
}

function skipSpaceBack(text: string, from: number, to: number): number {
  while (to > from && isSpace(text.charCodeAt(to - 1))) to--;
  return to;
}

export function trimAscii(text: string): string {
  const from = skipSpace(text, 0, text.length);
  return text.slice(from, skipSpaceBack(text, from, text.length));
}

export function scanLine(text: string, number: number, from: number): Line {
  const hash = text.indexOf('#');
  const commentFrom = hash < 0 ? text.length : hash;
  const keyFrom = skipSpace(text, from === 0 && text.startsWith(BOM) ? 1 : 0, commentFrom);
  const valueTo = skipSpaceBack(text, keyFrom, commentFrom);

  let form: Line['form'] = keyFrom === valueTo ? 'blank' : 'text';
  let separator = text.indexOf(':', keyFrom);
  if (separator >= 0 && separator < valueTo) {
    if (separator > keyFrom) form = 'colon';
  } else if (form === 'text') {
    const firstWord = /^([^ \t]+)[ \t]+[^ \t]+$/.exec(text.slice(keyFrom, valueTo))?.[1];
    if (firstWord !== undefined) {
      form = 'two-words';
      separator = keyFrom + firstWord.length;
    }
  }

  const hasValue = form === 'colon' || form === 'two-words';
  const keyTo = hasValue ? skipSpaceBack(text, keyFrom, separator) : valueTo;
  const valueFrom = hasValue ? skipSpace(text, separator + 1, valueTo) : valueTo;
  const key = text.slice(keyFrom, keyTo).toLowerCase();
  const value = text.slice(valueFrom, valueTo);
  return { number, from, text, form, key, keyFrom, keyTo, value, valueFrom, valueTo, commentFrom };
}

/**
 * Scans every line. Text that ends in a line break has an empty last line, as in an editor.
 * `known` may give the line of an index and offset, as it was scanned before.
 */
export function scanLines(
  text: string,
  known?: (index: number, from: number) => Line | undefined,
): Line[] {
  const lines: Line[] = [];
  const lineBreak = /\r\n?|\n|$/g;
  for (let from = 0, isLast = false; !isLast;) {
    const line = known?.(lines.length, from);
    if (line && text.charCodeAt(from + line.text.length) === LINE_FEED) {
      lines.push(line.from === from ? line : moved(line, from));
      from += line.text.length + 1;
      continue;
    }
    lineBreak.lastIndex = from;
    const { index = text.length, 0: ending = '' } = lineBreak.exec(text) ?? {};
    lines.push(scanLine(text.slice(from, index), lines.length + 1, from));
    from = index + ending.length;
    isLast = ending === '';
  }
  return lines;
}

function moved(line: Line, from: number): Line {
  const { number, text, form, key, keyFrom, keyTo, value, valueFrom, valueTo, commentFrom } = line;
  return { number, from, text, form, key, keyFrom, keyTo, value, valueFrom, valueTo, commentFrom };
}

/** A line without its comment and the space around it. */
export function contentOf(line: Line): string {
  return line.text.slice(line.keyFrom, line.valueTo);
}

export function commentOf(line: Line): string {
  return line.text.slice(line.commentFrom);
}
