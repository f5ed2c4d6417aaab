import type { Crawler } from '../engine/types.ts';
import { lookUp } from './catalogue.ts';

/** No real header is longer, and the searches below need not cope with one that is. */
const MAX_HEADER_LENGTH = 2000;

/** Parts of a header that mention crawlers other than the sender. */
const MENTIONS = /\+?(?:https?:\/\/|www\.)[^\s;)]*|[^\s;()]+@[^\s;()]+|\blike [^\s;)]+/gi;
const BROWSER_WORD =
  /^(?:mozilla|applewebkit|khtml|gecko|chrome|chromium|safari|firefox|version|mobile|edge?|opr|opera|trident|msie|brave|build)\b/i;

/** The runs of text between a header's separators and versions, its self-description first. */
function phrasesOf(header: string): string[] {
  const text = header.slice(0, MAX_HEADER_LENGTH).replace(MENTIONS, ';');
  const described = /compatible[;,]([^)]*)/i.exec(text)?.[1] ?? '';
  return `${described};${text}`
    .split(/\/[^\s;(),]*|[;(),]/)
    .map((phrase) => phrase.trim())
    .filter((phrase) => phrase !== '' && !BROWSER_WORD.test(phrase.replace(/^\S+ (?=\D)/, '')));
}

/** Listed names include ordinary words, such as `Code` and `Spider`, that any header might hold. */
function mentioned(phrase: string): Crawler | undefined {
  const crawler = lookUp(phrase);
  const isOrdinary =
    crawler?.fromList && !/.(?:bot|crawler|spider|agent)|\w-\w/i.test(crawler.name);
  return isOrdinary ? undefined : crawler;
}

function fromHeader(header: string): Crawler {
  const phrases = phrasesOf(header);
  for (const phrase of phrases) {
    const known = mentioned(phrase) ?? phrase.split(/\s+/).map(mentioned).find(Boolean);
    if (known) return known;
  }
  const product = header.split(/[/(;]/, 1)[0]?.trim() ?? '';
  if (product !== '' && !BROWSER_WORD.test(product)) return unknownCrawler(product);
  const described = /compatible[;,]/i.test(header) ? phrases[0] : undefined;
  const robot = phrases.find((phrase) => /bot|crawl|spider/i.test(phrase));
  const ownName = described === 'compatible' ? undefined : described;
  return unknownCrawler(
    (robot?.toLowerCase() === 'spider' ? undefined : robot) ?? ownName ?? product,
  );
}

export function unknownCrawler(token: string): Crawler {
  return { tokens: [token], reading: 'standard' };
}

/** The crawler that a name means. It may be the catalogue's own object, so treat it as read-only. */
export function resolveCrawler(name: string): Crawler {
  const text = name
    .trim()
    .replace(/^user-agent\s*:\s*/i, '')
    .replace(/^(["'])(.*)\1$/s, '$2');
  const known = lookUp(text) ?? lookUp(text.replace(/(?:\/[^\s/]*| v?\d[\d.]*|\*)$/, ''));
  if (known) return known;
  return /[/(;]/.test(text) ? fromHeader(text) : unknownCrawler(text);
}

/**
 * Takes a token or product name in any letter case, with or without a version, or a whole
 * User-Agent header. An unknown name gives a `standard` crawler with that name as its one token.
 */
export function findCrawler(name: string): Crawler {
  return structuredClone(resolveCrawler(name));
}
