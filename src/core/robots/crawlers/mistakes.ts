import { isNearMiss } from '../../base/text/near-miss.ts';
import type { Crawler } from '../readings/types.ts';
import { catalogue, isKnown, lookUp, nameOf, ownerOf } from './catalogue.ts';
import { resolveCrawler } from './find.ts';

const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

const sourced = catalogue.filter(
  ({ name, fromList, retired }) => ownerOf(name) && !fromList && !retired,
);
const byBareName = new Map(sourced.map(({ name }) => [bare(name), name]));
// Obscure names differ from one another by a letter too often for a typo to be told from an unknown crawler.
const prominent = sourced
  .filter(({ name, wellKnown, reading }) => name.length > 5 && (wellKnown || reading === 'google'))
  .map(({ name }) => ({ name, letters: bare(name) }));

const BRANDS = new Map(
  Object.entries({
    yahoo: 'Slurp',
    yahoobot: 'Slurp',
    duckduckgo: 'DuckDuckBot',
    duckduckgobot: 'DuckDuckBot',
    baidubot: 'Baiduspider',
    chatgpt: 'GPTBot',
    chatgptbot: 'GPTBot',
    anthropic: 'ClaudeBot',
    facebook: 'facebookexternalhit',
    commoncrawl: 'CCBot',
    gemini: 'Google-Extended',
    all: '*',
  }),
);

/** The token that a name which no crawler owns most likely stands for. */
export function nameMeant(name: string): string | undefined {
  const word = bare(name);
  // A short suffix, as in SemrushBot-SA, marks a sibling crawler and not a slip.
  const isSibling = ownerOf(name.replace(/[-_]\w{1,3}$/, '')) !== undefined;
  const slip = prominent.find(({ letters }) => letters[0] === word[0] && isNearMiss(word, letters));
  return (
    byBareName.get(word) ??
    // A crawler with no token of its own must not be taken for the one that it follows.
    ownerOf(lookUp(name)?.name ?? '')?.name ??
    BRANDS.get(word) ??
    prominent.find(({ letters }) => letters === `${word}bot` || letters === `${word}spider`)
      ?.name ??
    (isSibling ? undefined : slip?.name)
  );
}

/** The names in a text that may list several. */
export function splitNames(text: string): string[] {
  // Separators within brackets belong to a header.
  if (text.includes('(')) return [text.trim()];
  const listed = text
    .split(/[,;|]/)
    .map((name) => name.trim())
    .filter(Boolean);
  if (listed.length !== 1) return listed;
  const words = text
    .trim()
    .split(/\s+/)
    .filter((word) => word !== 'and' && word !== '&');
  return words.length > 1 && words.every((word) => word === '*' || ownerOf(word)) ? words : listed;
}

/** Whether a name from a file is plainly a slip, and no crawler that could gain or lose anything. */
export function isMistaken(crawler: Crawler): boolean {
  if (isKnown(crawler)) return false;
  const name = nameOf(crawler);
  return splitNames(name).length > 1 || /["'“‘(]/.test(name) || nameMeant(name) !== undefined;
}

/** A name that a user typed, and the real one where it looks like a slip. */
export interface TypedName {
  typed: string;
  meant: string | undefined;
}

/** Quotation marks around a name insist on it. */
export function readNames(text: string): TypedName[] {
  return splitNames(text).map((typed) => {
    const isSure = /^["']/.test(typed) || isKnown(resolveCrawler(typed));
    const meant = isSure ? undefined : nameMeant(typed);
    return { typed, meant: meant === '*' ? undefined : meant };
  });
}
