import type { Message } from '../../core/base/text/message.ts';
import type { Progress } from '../../core/evidence/site/check-site.ts';
import { latestCheckOf } from '../../core/evidence/site/site-check.ts';
import type { SiteCheck } from '../../core/evidence/site/stored-check.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import type { State } from './state.ts';
import type { Workbench } from './workbench.ts';

/** A check of a draft's site that this tab is running, or that failed in it. */
export interface LiveSite {
  /** Set while a check runs. Aborting it cancels the check. */
  run?: AbortController;
  progress?: Progress;
  /** Why the last check did not finish. */
  failure?: Message;
}

const UNKNOWN: LiveSite = {};

export function liveSiteOf({ liveSites, draft }: State, draftId = draft.id): LiveSite {
  return liveSites.get(draftId) ?? UNKNOWN;
}

export function changeLiveSite(workbench: Workbench, draftId: string, changes: LiveSite): void {
  workbench.setState((state) => ({
    liveSites: new Map(state.liveSites).set(draftId, { ...liveSiteOf(state, draftId), ...changes }),
  }));
}

/** The latest finished check of the open draft's site, without its sitemaps' URLs. */
export function lastCheckOf({ draft, list }: State, site = draft.site): SiteCheck | null {
  return latestCheckOf(list.loaded?.contents.siteChecks, hostOf(site ?? ''));
}

const MISSING = {
  'not-sent': (what: string) =>
    `The sender’s ${what} did not come with this draft, so problems that the sender saw may be missing here.`,
  unfinished: () =>
    'The last check of the site has not finished, so its sitemaps and pages are not in these results.',
  'cut-off': () =>
    'The bookmarklet lost its link to the site’s tab, so only the robots.txt was read, and no sitemap or page.',
};

export const EVIDENCE_NAMES = { site: 'site check', list: 'URL list', logs: 'logs' };

/** The user's own files take the place of those that were not sent. */
export function missingFrom(state: State, source: keyof typeof EVIDENCE_NAMES): string | undefined {
  const reason = state.draft.missing?.[source];
  const hasOwn = {
    site: false,
    list: state.list.loaded?.contents.sources.length,
    logs: state.logs.loaded,
  }[source];
  return reason && !hasOwn ? MISSING[reason](EVIDENCE_NAMES[source]) : undefined;
}
