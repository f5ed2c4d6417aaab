import { isLanguage } from './values.ts';

/** `value` is null where there is no `=`. A name starts with `;` where the pair is in the path. */
export interface Pair {
  name: string;
  value: string | null;
}

export interface UrlParts {
  /** The path without its parameters. */
  base: string;
  /** The folder in front, such as `/de`, or nothing. */
  language: string;
  /** After the language. The last is empty where the path ends in a slash. */
  segments: string[];
  pairs: Pair[];
}

/** The name of a query that has none, as in `/?word`. */
export const NAMELESS = '';

const MAX_PAIRS = 20;
const MAX_SEGMENTS = 30;

function pairOf(text: string): Pair {
  const at = text.indexOf('=');
  return at < 0
    ? { name: text, value: null }
    : { name: text.slice(0, at), value: text.slice(at + 1) };
}

function pairsIn(query: string): Pair[] {
  if (!/[=&]/.test(query)) return query === '' ? [] : [{ name: NAMELESS, value: query }];
  return query.split('&', MAX_PAIRS).filter(Boolean).map(pairOf);
}

export function takeApart(url: string): UrlParts {
  const mark = url.indexOf('?');
  const path = mark < 0 ? url : url.slice(0, mark);
  const inPath = path.search(/;[^/;=]+=[^/]*$/);
  const base = inPath < 0 ? path : path.slice(0, inPath);
  const segments = base.slice(1).split('/', MAX_SEGMENTS);
  const language =
    segments.length > 1 && isLanguage(segments[0] ?? '') ? `/${segments.shift()}` : '';
  const pairs = mark < 0 ? [] : pairsIn(url.slice(mark + 1));
  if (inPath >= 0) pairs.unshift(...path.slice(inPath).split(/(?=;)/, MAX_PAIRS).map(pairOf));
  return { base, language, segments, pairs };
}

/** Text that a rule can hold as it stands. */
export function isLiteral(text: string): boolean {
  return text.length <= 60 && !/[*$#\s]/.test(text);
}
