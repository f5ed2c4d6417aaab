import { clip } from '../../base/text/words.ts';
import { readable } from '../../effects/phrases.ts';
import { hostOf, type Address } from '../../robots/match/url.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { PageFacts } from './page-facts.ts';
import { tagNamesOf } from './robots-tag.ts';

/** A page says one thing to crawlers, and the robots.txt keeps them from acting on it. */
export type Conflict = 'noindex' | 'canonical' | 'redirect' | 'hidden-redirect';

const PERMANENT = [301, 308];

/** `isOffLimits` is true of a URL that is blocked, or is on a staging host. */
export function conflictFinder(
  crawler: Crawler,
): (
  facts: PageFacts,
  isPageBlocked: boolean,
  isOffLimits: (target: Address) => boolean,
) => Conflict | undefined {
  const names = tagNamesOf(crawler);
  return ({ status = 200, noindex, canonical, redirect }, isPageBlocked, isOffLimits) => {
    if (isPageBlocked) {
      if (redirect && PERMANENT.includes(status) && !isOffLimits(redirect))
        return 'hidden-redirect';
      return noindex?.some((name) => names.has(name)) ? 'noindex' : undefined;
    }
    if (redirect && isOffLimits(redirect)) return 'redirect';
    // Crawlers take no canonical from a redirect or an error page.
    return canonical && status < 300 && isOffLimits(canonical) ? 'canonical' : undefined;
  };
}

/** A few words for one row. */
export function describeConflict(
  conflict: Conflict,
  facts: PageFacts = {},
  staging: readonly string[] = [],
): string {
  if (conflict === 'noindex') return 'its noindex is never seen';
  if (conflict === 'hidden-redirect') return `its ${facts.status} redirect is never seen`;
  const host = hostOf(facts[conflict]?.site ?? '');
  const lead = conflict === 'canonical' ? 'canonical is' : `${facts.status ?? 'redirects'} to`;
  if (staging.includes(host)) return `${lead} the staging host ${clip(host)}`;
  return `${lead} blocked ${clip(readable(facts[conflict]?.path ?? ''), 200)}`;
}
