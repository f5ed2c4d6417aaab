import { code, listOf, say, sentences, type Message } from '../../base/text/message.ts';
import { count, formatNumber } from '../../base/text/words.ts';
import { loggedUrl } from '../../evidence/logs/log-words.ts';
import { hitsIn } from '../../evidence/logs/statuses.ts';
import type { Choice } from '../review.ts';
import type { Suggestion, UrlPattern } from './budget.ts';
import type { PatternKind } from './traits.ts';

export const KIND_NAMES: Record<PatternKind, string> = {
  page: 'Pages',
  listed: 'Important pages',
  separate: 'Separate pages, you said',
  copies: 'Copies of other pages, you said',
  canonical: 'Canonical is another URL',
  paging: 'Pagination',
  language: 'Other languages',
  resource: 'Images, scripts or files',
  'crawler-file': 'Files for crawlers',
  redirect: 'Redirects',
  gone: 'Not found',
  various: 'Many small patterns',
  unknown: 'Not known',
  variant: 'Product variants',
  'lone-filter': 'One filter',
  filter: 'Faceted navigation',
  sort: 'Sort parameter',
  tracking: 'Tracking parameter',
  session: 'Session ID',
  search: 'Internal search',
  action: 'Action link',
  loop: 'Link loop',
};

const CANONICAL =
  'A canonical tag is often the better tool here, because links to a blocked URL do not count for the main page.';

export const KIND_NOTES: Partial<Record<PatternKind, string>> = {
  listed: 'Important URLs are those in your sitemap or checks, or with clicks.',
  tracking: CANONICAL,
  variant: CANONICAL,
  'lone-filter': 'One filter can be a product variant, or a page that people search for.',
  canonical: 'If you block these URLs, Google will stop seeing their canonical tag.',
  paging: 'Crawlers follow these pages to find your older posts and products.',
  resource: 'Pages may need these to render, and images to appear in image search.',
  redirect: 'Leave these allowed, so that crawlers see where the pages moved.',
  gone: 'Fix or remove the links to these URLs. If you block them, crawlers cannot see that they are gone.',
};

export const QUESTION = 'Are these separate pages?';
export const NO_SITEMAP_NOTE =
  'Add your sitemap, so that no suggested rule can block a page in it.';

/** A suggestion's row in the review. `saving` says how many requests it stops, once that is known. */
export function knownOf(kind: PatternKind, saving = ''): Choice['known'] {
  if (kind === 'copies')
    return { effect: `Copies of other pages${saving}`, source: 'Your answer', isTicked: true };
  if (kind === 'canonical')
    return {
      effect: `Pages with another canonical${saving}. Google will stop seeing that tag`,
      source: 'Your export or site check',
      isTicked: false,
    };
  return {
    effect: KIND_NAMES[kind] + saving,
    source: kind === 'loop' ? 'The path repeats itself' : 'Sites commonly use this name for it',
    isTicked: true,
  };
}

export function titleOfSuggestion({ kind, subject }: Suggestion): Message {
  return say`${KIND_NAMES[kind]} ${loggedUrl(subject)}`;
}

/** Why a suggestion is held back, where a surface has no review. */
export function describeLeftOut({ rules, hits, row, kind }: Suggestion): Message {
  const why =
    kind === 'canonical'
      ? KIND_NOTES[kind]
      : say`It would block URLs that may bring you visitors. ${row.effect}.`;
  return sentences(
    say`Left out: ${listOf(rules.map(code), Infinity)}, for ${count(hits, 'request')}.`,
    why,
  );
}

export function describeQuestion({ label, hits, urls, examples }: UrlPattern): Message {
  return say`${QUESTION} ${loggedUrl(label)} has ${count(hits, 'request')} for ${count(urls, 'URL')}, such as ${listOf(examples.slice(0, 2).map(loggedUrl))}.`;
}

export function describeGone({ label, statuses }: UrlPattern, allHits: number): Message {
  const gone = statuses.filter(([status]) => status === 404 || status === 410);
  const hits = hitsIn(gone);
  return say`${formatNumber(hits)} of ${count(allHits, 'request')} got status ${gone.map(([status]) => status).join(' or ')} at ${loggedUrl(label)}. Fix the links to these URLs, and do not block them.`;
}
