import { isFile } from '../../effects/url-kinds.ts';
import { remembering } from '../../evidence/logs/senders.ts';

/** `value` is null where there is no `=`. A name starts with `;` where the pair is in the path. */
export interface Pair {
  name: string;
  value: string | null;
}

export interface UrlParts {
  path: string;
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
  return { path: url, base, language, segments, pairs };
}

/** Text that a rule can hold as it stands. */
export function isLiteral(text: string): boolean {
  return text.length <= 60 && !/[*$#\s]/.test(text);
}

const LANGUAGES = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
const isLanguageCode = remembering((code) => LANGUAGES.of(code) !== undefined);

function isLanguage(segment: string): boolean {
  return (
    /^[a-z]{2}(?:[-_](?:[a-z]{2}|han[st]))?$/i.test(segment) && isLanguageCode(segment.slice(0, 2))
  );
}

/** A number, a date or a hash, and no word. */
export function isId(segment: string): boolean {
  return /^(?:[\d-]+|(?=.*\d)[\da-f-]{8,})(?:\.\w+)?$/i.test(segment);
}

/** The extension of a file that is no page. */
export function fileTypeOf(path: string): string | null {
  return isFile(path) ? path.slice(path.lastIndexOf('.')) : null;
}

export function sampleOf<Item>(items: readonly Item[], size: number): Item[] {
  if (items.length <= size) return [...items];
  // Even steps would keep time with a log whose URLs take turns.
  const offsetOf = (index: number): number => (index * 0.618_034) % 1;
  return Array.from(
    { length: size },
    (_, index) => items[Math.floor(((index + offsetOf(index)) * items.length) / size)] as Item,
  );
}
