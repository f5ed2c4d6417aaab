import { matches, type Glob } from '../match/glob.ts';
import { tryQuickAddress } from '../match/request-path.ts';
import { InvalidUrlError } from '../match/url.ts';

/**
 * A shape is a path in which this character stands for any text. Normalised patterns are ASCII, so
 * only a `*` can match it: a pattern that matches a shape matches every path of that shape.
 */
export const FILLER = '§';

// What the URL step always escapes or resolves, so that no request contains it.
const NEVER_REQUESTED = [
  /[^!$-;=?-~§]/,
  /^[^?§]*[\\`{}]/,
  /^[^?§]*\/(?:\.|%2E){1,2}(?:[/?]|$)/,
  /^[^?]*\?.*'/,
];

export function canBeRequested(shape: string): boolean {
  return !NEVER_REQUESTED.some((impossible) => impossible.test(shape));
}

/** The shapes of all requests that a pattern matches. There are none, one or two. */
export function shapesOf({ prefix, parts, anchored }: Glob): string[] {
  const shape = [prefix, ...parts].join(FILLER) + (anchored ? '' : FILLER);
  if (prefix !== '') return [shape].filter(canBeRequested);
  // A leading * either covers the path's first slash or is empty.
  return [`/${shape}`, shape.slice(1)].filter((path) => path[0] === '/' && canBeRequested(path));
}

// The last two move the rest into the query, where dot segments and braces can be requested.
const WORDS = ['example', 'page', 'x', '', '-', '0', '_', '~', 'Z', '!', '@', '?q=', '?'];

/** Real requests that may have a shape, the most readable first. The caller has to judge each. */
export function* examplesOf(shape: string): Generator<string> {
  const trimmed = shape.endsWith(FILLER) ? shape.slice(0, -1) : shape;
  for (const word of WORDS) {
    for (const form of new Set([trimmed, shape])) {
      const path = form.replaceAll(FILLER, word);
      const address = tryQuickAddress(path);
      if (!(address instanceof InvalidUrlError)) yield address.path;
    }
  }
}

/** A readable request that a pattern matches, or undefined where no request can. */
export function exampleFor(glob: Glob): string | undefined {
  const [shape] = shapesOf(glob).slice(-1);
  for (const path of shape === undefined ? [] : examplesOf(shape))
    if (matches(glob, path)) return path;
  return undefined;
}
