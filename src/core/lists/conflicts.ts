import type { Address } from '../match/url.ts';
import type { Crawler } from '../readings/types.ts';
import { clip } from '../text/words.ts';
import { readable } from '../wording/terms.ts';
import type { PageFacts } from './page-facts.ts';
import { tagNamesOf } from './robots-tag.ts';

/** A page says one thing to crawlers, and the robots.txt keeps them from acting on it. */
export type Conflict = 'noindex' | 'canonical' | 'redirect';

export function conflictFinder(
  crawler: Crawler,
): (
  facts: PageFacts,
  isPageBlocked: boolean,
  isBlocked: (target: Address) => boolean,
) => Conflict | undefined {
  const names = tagNamesOf(crawler);
  return ({ status = 200, noindex, canonical, redirect }, isPageBlocked, isBlocked) => {
    if (isPageBlocked) return noindex?.some((name) => names.has(name)) ? 'noindex' : undefined;
    if (redirect && isBlocked(redirect)) return 'redirect';
    // Crawlers take no canonical from a redirect or an error page.
    return canonical && status < 300 && isBlocked(canonical) ? 'canonical' : undefined;
  };
}

/** A few words for one row. */
export function describeConflict(conflict: Conflict, facts: PageFacts = {}): string {
  if (conflict === 'noindex') return 'its noindex is never seen';
  const lead = conflict === 'canonical' ? 'canonical is' : `${facts.status ?? 'redirects'} to`;
  return `${lead} blocked ${clip(readable(facts[conflict]?.path ?? ''), 200)}`;
}
