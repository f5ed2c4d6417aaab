import { COUNTED_BYTES } from '../../base/limits.ts';
import { truncate } from '../../base/text/encoding.ts';
import { scanLines, type Line } from './scan.ts';

export interface RobotsFile {
  /** The text as it was given. */
  readonly text: string;
  /**
   * Only `parse` makes a file, so `{ text }` is not one. This exists in the type alone. It is no
   * symbol or private field, so that a copy made with `...` still has a type that can be exported.
   */
  readonly __madeByParse: never;
  /** @internal The lines within the size limit. The last one may be cut short. */
  readonly lines: readonly Line[];
  /** @internal The offset from which crawlers ignore the text, or null where they read it all. */
  readonly cutAt: number | null;
}

/** Reads any text as a robots.txt. Never throws. */
export function parse(text: string): RobotsFile {
  return fileOf(text);
}

function fileOf(text: string, known?: Parameters<typeof scanLines>[1]): RobotsFile {
  const cut = truncate(text, COUNTED_BYTES);
  return {
    text,
    lines: scanLines(cut?.kept ?? text, known),
    cutAt: cut?.offset ?? null,
  } as unknown as RobotsFile;
}

/** @internal The file with one range replaced. The other lines are not scanned again, which keeps typing fast. */
export function reparse(
  { text, lines }: RobotsFile,
  from: number,
  to: number,
  insert: string,
): RobotsFile {
  const growth = insert.length - (to - from);
  return fileOf(text.slice(0, from) + insert + text.slice(to), (index, offset) => {
    // The size limit may have cut the last line short.
    const line = index < lines.length - 1 ? lines[index] : undefined;
    if (!line) return undefined;
    const isBefore = line.from === offset && line.from + line.text.length < from;
    return isBefore || (line.from > to && line.from + growth === offset) ? line : undefined;
  });
}

/** @internal The lines of those numbers that the file has. */
export function linesAt(file: RobotsFile, numbers: readonly (number | null)[]): Line[] {
  return numbers.flatMap((number) => file.lines[(number ?? 0) - 1] ?? []);
}
