import { isElsewhere, siteOf } from '../../core/robots/match/site.ts';
import { isExample } from './example.ts';
import type { State } from './state.ts';

/** The site that the user most likely means: that of the tested URL, or else the draft's. Empty for none. */
export function likelySite({ draft, file, answer }: State): string {
  const tested = answer.kind === 'judged' ? answer.site : '';
  const site = siteOf(draft, file);
  if (isElsewhere(tested, site)) return tested;
  return isExample(draft) ? '' : (site?.origin ?? tested);
}
