// A log may be one JSON array, or objects that are spread over lines. Both become JSON lines as they stream.

/** An API's answer may wrap the array. */
const ARRAY_START =
  /^\s*(?:\{\s*"(?:records|logs|data|results?|entries|events|items|rows|value)"\s*:\s*)?\[\s*(?=\{)/i;
const SPREAD_OBJECT_START = /^\s*(?=\{[ \t]*[\r\n])/;
const MARKS = /\\[^]?|["{}\r\n]/g;

/** As much of a text's start as tells whether it is such a document. */
export const JSON_START_LENGTH = 256;

/** The length of what stands before the first record. Undefined for any other text. */
export function jsonDocumentStart(start: string): number | undefined {
  const head = start.slice(0, JSON_START_LENGTH);
  return (ARRAY_START.exec(head) ?? SPREAD_OBJECT_START.exec(head))?.[0].length;
}

/** Takes the pieces of a document from its first record on, and returns each with one record to a line. */
export function recordSplitter(): (piece: string) => string {
  let depth = 0;
  let isInString = false;
  /** A backslash that ended the last piece. */
  let held = '';
  return (piece) => {
    const text = held + piece;
    let lines = '';
    let from = 0;
    held = '';
    for (const { 0: mark, index } of text.matchAll(MARKS)) {
      if (mark === '\\') held = mark;
      else if (mark === '"') isInString = !isInString;
      else if (isInString) continue;
      else if (mark === '{') {
        if (depth++ === 0) from = index;
      } else if (depth > 0) {
        const isEnd = mark === '}' && --depth === 0;
        lines += text.slice(from, index) + (isEnd ? '}\n' : mark === '}' ? mark : '');
        from = index + 1;
      }
    }
    return depth > 0 ? lines + text.slice(from, text.length - held.length) : lines;
  };
}

/** Any other text stays as it is. */
export function jsonAsLines(text: string): string {
  const start = jsonDocumentStart(text);
  return start === undefined ? text : recordSplitter()(text.slice(start));
}
