import { decodeEscapes } from '../../base/text/encoding.ts';
import type { Crawler } from '../readings/types.ts';
import { hasOrdinaryName, isKnown, lookUp } from './catalogue.ts';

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

function mentioned(phrase: string): Crawler | undefined {
  const crawler = lookUp(phrase);
  // "Python/3.11 aiohttp/3.9" names a language, not its robots.txt parser.
  return !crawler || hasOrdinaryName(crawler) || /^python$/i.test(phrase) ? undefined : crawler;
}

/** Words that say what a sender is, and not who. */
const GENERIC =
  /^(?:compatible|(?:web ?)?(?:robot|bot|crawler|spider)|u|msie.*|windows.*|linux.*|macintosh|x11)$/i;

function fromHeader(header: string): Crawler {
  const phrases = phrasesOf(header);
  // Yandex's robots mention one another, so the first name decides.
  if (/^yandex[a-z]/i.test(phrases[0] ?? ''))
    return lookUp(phrases[0] ?? '') ?? unknownCrawler(phrases[0] ?? '');
  for (const phrase of phrases) {
    const known = mentioned(phrase) ?? phrase.split(/\s+/).map(mentioned).find(Boolean);
    if (known) return known;
  }
  const product = header.split(/[/(;]/, 1)[0]?.trim() ?? '';
  const names = phrases.filter((phrase) => !GENERIC.test(phrase));
  const robot = names.find((phrase) => /bot|crawl|spider|^yandex[a-z]/i.test(phrase));
  const described =
    /compatible[;,]/i.test(header) && names[0] === phrases[0] ? names[0] : undefined;
  // A robot may start with the name of the phone that it stands in for.
  const isDisguised = robot !== undefined && robot === described;
  if (product !== '' && !BROWSER_WORD.test(product) && !isDisguised) return unknownCrawler(product);
  return unknownCrawler(robot ?? described ?? product);
}

/** IIS writes a header's spaces as `+`, and CloudFront as `%20` or `%2520`. */
export function withSpaces(text: string): string {
  if (text.includes(' ')) return text;
  if (/%(?:25)?20/.test(text))
    return decodeEscapes(text.replace(/%25(?=[\da-f]{2})/gi, '%'), /[ -~]/);
  return text.replace(/(?<=\S)\+(?=.)/g, ' ');
}

function forVersionIn(text: string, crawler: Crawler): Crawler {
  const older = isKnown(crawler) ? crawler.before : undefined;
  const [, major, minor] =
    (older && /(?:urllib|python|robotparser)[/ ]v?(\d+)\.(\d+)/i.exec(text)) ?? [];
  if (!older || major === undefined) return crawler;
  const isOlder = (Number(major) - older.version[0] || Number(minor) - older.version[1]) < 0;
  return (isOlder ? lookUp(older.name) : undefined) ?? crawler;
}

export function unknownCrawler(token: string): Crawler {
  // Yandex has more robots than the catalogue, and documents one chain and size limit for them all.
  return /^yandex[a-z]/i.test(token)
    ? { tokens: [token, 'Yandex'], reading: 'yandex', ignoresLargeFile: true }
    : { tokens: [token], reading: 'standard' };
}

/** The crawler that a name means. It may be the catalogue's own object, so treat it as read-only. */
export function resolveCrawler(name: string): Crawler {
  const typed = name
    .trim()
    .replace(/^user-agent\s*:\s*/i, '')
    .replace(/^(["'])(.*)\1$/s, '$2');
  const text = lookUp(typed) ? typed : withSpaces(typed);
  const known = lookUp(text) ?? lookUp(text.replace(/(?:\/[^\s/]*| v?\d[\d.]*|\*)$/, ''));
  return forVersionIn(
    text,
    known ?? (/[/(;]/.test(text) ? fromHeader(text) : unknownCrawler(typed)),
  );
}

/**
 * Takes a token or product name in any letter case, with or without a version, or a whole
 * User-Agent header. An unknown name gives a `standard` crawler with that name as its one token.
 */
export function findCrawler(name: string): Crawler {
  return structuredClone(resolveCrawler(name));
}
