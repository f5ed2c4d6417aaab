import { say, sentences, type Message } from '../../base/text/message.ts';
import { count, formatNumber } from '../../base/text/words.ts';
import { loggedUrl } from '../../evidence/logs/log-words.ts';
import { hitsIn } from '../../evidence/logs/statuses.ts';
import type { Suggestion, UrlPattern } from './budget.ts';
import type { PatternKind, Trait } from './trait.ts';

export const KIND_NAMES: Record<PatternKind, string> = {
  page: 'Pages',
  paging: 'Pagination',
  language: 'Other languages',
  resource: 'Images, scripts or files',
  'crawler-file': 'Files for crawlers',
  redirect: 'Redirects',
  gone: 'Not found',
  unknown: 'Unknown',
  variant: 'Product variants',
  filter: 'Faceted navigation',
  sort: 'Sort parameter',
  tracking: 'Tracking parameter',
  session: 'Session ID',
  search: 'Internal search',
  action: 'Action or helper link',
  copy: 'Feed or print view',
  calendar: 'Endless calendar',
  loop: 'Link loop',
};

const CANONICAL =
  'A canonical tag is often the better tool here, because links to a blocked URL do not count for the main page.';

export const KIND_NOTES: Partial<Record<PatternKind, string>> = {
  tracking: CANONICAL,
  variant: CANONICAL,
  paging: 'Crawlers follow these pages to find your older posts and products.',
  resource: 'Pages may need these to render, and images to appear in image search.',
  redirect: 'Leave these allowed, so that crawlers see where the pages moved.',
  gone: 'Fix or remove the links to these URLs. If you block them, crawlers cannot see that they are gone.',
  calendar: 'The suggested rules allow the current years by number, so update them each year.',
};

export function titleOfSuggestion({ kind, subject }: Suggestion): Message {
  return say`${kind === 'unknown' ? 'Copies of one page' : KIND_NAMES[kind]} ${loggedUrl(subject)}`;
}

/** Why a suggestion is held back, where a surface has no review. */
export function describeLeftOut(suggestion: Suggestion): Message {
  return sentences(say`Left out: ${titleOfSuggestion(suggestion)}.`, ...suggestion.risks);
}

export function describeBroadRule(pattern: string): Message {
  const which = pattern.endsWith('&') ? 'two or more parameters' : 'any parameter';
  return say`${loggedUrl(pattern)} blocks every URL there with ${which}. In your logs and lists, only crawl traps have that form.`;
}

export function describeBlockRisk({ kind, isTrap }: Trait, urls: number): string {
  if (isTrap) return 'This will also block URLs in your logs that are not part of the crawl trap.';
  return kind === 'resource'
    ? `This will block ${count(urls, 'file')} that your pages may need.`
    : `This will block ${count(urls, 'URL')} that may be your content. Your logs do not show a crawl trap here.`;
}

export function describeGone({ label, statuses }: UrlPattern, allHits: number): Message {
  const gone = statuses.filter(([status]) => status === 404 || status === 410);
  const hits = hitsIn(gone);
  return say`${formatNumber(hits)} of ${count(allHits, 'request')} got status ${gone.map(([status]) => status).join(' or ')} at ${loggedUrl(label)}. Fix the links to these URLs, and do not block them.`;
}

export function describeThinCover(hasProtected: boolean): string {
  return hasProtected
    ? 'Your URL lists cover few of these pages, so only the plain crawl traps are suggested. A full sitemap would find more.'
    : 'Without a sitemap, only the plain crawl traps are suggested. A sitemap would find more, and protect its URLs.';
}

export const NO_RULES_NOTE =
  'No rule is suggested. Check the largest URL patterns yourself, since a log cannot show every crawl trap.';
