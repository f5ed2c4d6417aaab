import { matches, type Glob } from '../match/glob.ts';
import { tryQuickAddress } from '../match/request-path.ts';
import { InvalidUrlError } from '../match/url.ts';
import { FILLER, shapesOf } from './shapes.ts';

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
