/** A pattern as literal text, with a `*` between each part and the next. */
export interface Glob {
  /** What a path must start with. */
  prefix: string;
  /** The literal that follows each `*`. None is empty. */
  parts: readonly string[];
  /** The path must end where the pattern does. */
  anchored: boolean;
}

export const NO_PARTS: readonly string[] = [];

export function toGlob(pattern: string, comparable: (text: string) => string): Glob {
  const hasDollar = pattern.endsWith('$');
  const body = hasDollar ? pattern.slice(0, -1) : pattern;
  if (!body.includes('*')) {
    return { prefix: comparable(body), parts: NO_PARTS, anchored: hasDollar };
  }
  const [prefix = '', ...rest] = body.split('*').map(comparable);
  return { prefix, parts: rest.filter(Boolean), anchored: hasDollar && !body.endsWith('*') };
}

/**
 * Whether the parts match a path that is known to start with the prefix. Taking each literal at
 * its first occurrence never loses a match, so there is no backtracking.
 */
export function matchesAfterPrefix(glob: Glob, path: string, starts?: number[]): boolean {
  const { parts, anchored } = glob;
  let position = glob.prefix.length;
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index] ?? '';
    const mustEndPath = anchored && index === parts.length - 1;
    if (mustEndPath && !path.endsWith(part)) return false;
    const start = mustEndPath ? path.length - part.length : path.indexOf(part, position);
    if (start < position) return false;
    starts?.push(start);
    position = start + part.length;
  }
  return !anchored || position === path.length;
}

export function matches(glob: Glob, path: string): boolean {
  return path.startsWith(glob.prefix) && matchesAfterPrefix(glob, path);
}

/** How much of a matching path a pattern covers, where its last `*` takes all that it can. */
export function matchedLength(
  { prefix, parts, anchored }: Glob,
  pattern: string,
  path: string,
): number {
  const last = parts.at(-1);
  if (anchored || /\*\$?$/.test(pattern)) return path.length;
  return last === undefined ? prefix.length : path.lastIndexOf(last) + last.length;
}

export type Span = [from: number, to: number];

/** The stretches of a matching path that the pattern's literal text covers. */
export function matchedSpans(glob: Glob, path: string): Span[] {
  const starts = [0];
  matchesAfterPrefix(glob, path, starts);
  const literals = [glob.prefix, ...glob.parts];
  return starts
    .map((start, index): Span => [start, start + (literals[index]?.length ?? 0)])
    .filter(([from, to]) => from < to);
}
