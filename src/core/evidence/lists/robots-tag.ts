import { isKnown, ownerOf } from '../../robots/crawlers/catalogue.ts';
import type { Crawler } from '../../robots/readings/types.ts';

/** These take a value after a colon, and so are no crawler's name. */
const RULES_WITH_VALUES = /^(?:max-[\w-]+|unavailable_after)$/;

/**
 * Whom a robots meta tag or an X-Robots-Tag header tells not to index a page: crawlers' names in lower
 * case, or `robots` for all. In a header, a name binds the rules after it up to the next name.
 */
export function noindexedBy(value: string, addressee = 'robots'): string[] {
  const names: string[] = [];
  for (const piece of value.toLowerCase().split(/[,;\n]/)) {
    const [, lead, rest = piece] = /^\s*([a-z][\w-]*)\s*:(.*)$/s.exec(piece) ?? [];
    if (lead && RULES_WITH_VALUES.test(lead)) continue;
    addressee = lead ?? addressee;
    if (!rest.includes(':') && /(?:^|\s)(?:noindex|none)(?:\s|$)/.test(rest)) names.push(addressee);
  }
  return names;
}

/** Whom an `unavailable_after` date that has passed tells the same. The date may hold commas of its own. */
export function expiredFor(value: string, addressee: string, now: number): string[] {
  const [, before = '', date = ''] =
    /^(.*?)unavailable_after\s*:\s*((?:[a-z]+,)?[^,]+)/is.exec(value) ?? [];
  if (!(Date.parse(date) < now)) return [];
  return noindexedBy(`${before}noindex`, addressee).slice(-1);
}

/** Applebot follows Googlebot's group where it has none, but a tag for Googlebot is not for it. */
export function tagNamesOf(crawler: Crawler): Set<string> {
  const isOthers = (token: string): boolean =>
    isKnown(crawler) && (ownerOf(token) ?? crawler).operator !== crawler.operator;
  const own = crawler.tokens.filter((token) => !isOthers(token));
  return new Set(['robots', ...own.map((token) => token.toLowerCase())]);
}

export function hidesFromGoogle({ noindex = [] }: { noindex?: string[] } = {}): boolean {
  return noindex.some((name) => name === 'robots' || name === 'googlebot');
}
