import { KIB } from '../../base/limits.ts';
import { jsonAsLines } from './json-document.ts';
import { jsonLayout } from './layouts/json.ts';
import type { LogRequest, NonRequest } from './layouts/layout.ts';
import type { Layout, NamedFields } from './layouts/named.ts';
import { positionalLayoutOf } from './layouts/positional.ts';
import { readPositional } from './layouts/positional.ts';
import { tableLayout } from './layouts/table.ts';
import { w3cLayout } from './layouts/w3c.ts';

export const MAX_LINE_LENGTH = 64 * KIB;

export type SkipReason = NonRequest | 'unknown-format' | 'long-line';

const LAYOUTS = [jsonLayout, (): Layout => ({ read: readPositional }), w3cLayout, tableLayout];
const SYNTAXES = ['JSON', '', 'the W3C format', 'a table'];

/** Reads a file's lines in whichever layout fits. The one that fitted last is tried first. */
export class AnyLayoutReader {
  private readonly layouts = LAYOUTS.map((create) => create());
  private current = -1;
  /** For each layout, the last line that named its columns. */
  private headings = LAYOUTS.map(() => '');
  /** The start of a row with a line break in a quoted cell. */
  private openRow = '';

  /** `onCutRow` hears of a row whose quote was never closed. It goes on from another reader's `state`. */
  constructor(
    private readonly onCutRow?: () => void,
    state?: string,
  ) {
    if (state)
      [this.current, this.headings, this.openRow] = JSON.parse(state) as [number, string[], string];
    this.headings.forEach((line, index) => this.layouts[index]?.read(line));
  }

  /** All that the lines so far mean for those to come. */
  get state(): string {
    return JSON.stringify([this.current, this.headings, this.openRow]);
  }

  get isPositional(): boolean {
    return this.layouts[this.current]?.read === readPositional;
  }

  /** The last line's, or those of a header that is of no use. */
  get fields(): NamedFields | undefined {
    return (this.layouts[this.current] ?? this.layouts.at(-1))?.fields;
  }

  /** How the line that was just read is laid out. */
  nameFor(line: string): string {
    return this.fields?.describe(SYNTAXES[this.current] ?? '') ?? positionalLayoutOf(line);
  }

  /** Null for a line whose row goes on in the next. */
  read(text: string): LogRequest | SkipReason | null {
    // A log that was emptied while its server held it open has NULs in place of the old lines.
    const line = text[0] === '\0' ? text.replace(/^\0+/, '') : text;
    const isWholeRow = this.openRow !== '' && this.isWholeRow(line);
    if (isWholeRow || this.openRow.length > MAX_LINE_LENGTH) this.end();
    if (line.length > MAX_LINE_LENGTH) return 'long-line';
    const row = this.openRow + line;
    const read = this.layouts[this.current]?.read(row) ?? this.byAnother(row) ?? 'unknown-format';
    this.openRow = read === 'open-row' ? `${row} ` : '';
    if (read === 'open-row') return null;
    if (read === 'heading' && !/^#(?!Fields:)[\w-]+:/i.test(row)) this.headings[this.current] = row;
    return typeof read === 'string' || isPage(read) ? read : 'not-a-page';
  }

  /** For the end of the file. */
  end(): void {
    if (this.openRow !== '') this.onCutRow?.();
    this.openRow = '';
  }

  private isWholeRow(line: string): boolean {
    const read = line.split('"').length % 2 === 1 && this.layouts[this.current]?.read(line);
    return typeof read === 'object' && read !== null && isPage(read);
  }

  private byAnother(line: string): ReturnType<Layout['read']> {
    for (const [index, layout] of this.layouts.entries()) {
      const read = index === this.current ? null : layout.read(line);
      if (read === null) continue;
      this.current = index;
      return read;
    }
    return null;
  }
}

function isPage({ target }: LogRequest): boolean {
  return target[0] === '/' || /^https?:\/\//i.test(target);
}

const SAMPLE_LINES = 200;

/** Whether a text starts as an access log does, or as a table of requests by user-agent. */
export function isAccessLog(start: string): boolean {
  const layouts = new AnyLayoutReader();
  let requests = 0;
  let unknown = 0;
  for (const line of jsonAsLines(start)
    .split(/\r\n?|\n/)
    .filter((each) => each.trim() !== '')
    .slice(0, SAMPLE_LINES)) {
    const read = layouts.read(line);
    if (read === 'unknown-format') unknown++;
    else if (read && typeof read !== 'string' && !layouts.fields?.mayBeList) requests++;
  }
  return requests * 2 > unknown;
}
