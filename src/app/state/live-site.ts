import type { Message } from '../../core/base/text/message.ts';
import type { Progress } from '../../core/evidence/site/check-site.ts';
import type { SiteResponse } from '../../core/evidence/site/site-response.ts';
import type { State } from './state.ts';
import type { Workbench } from './workbench.ts';

/** What is known of a draft's site, besides the finished check in its URL list. It lasts as long as the tab. */
export interface LiveSite {
  /** By host, an answer for the robots.txt that is newer than that check. */
  responses?: ReadonlyMap<string, SiteResponse>;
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
