import { nameOf } from '../../core/crawlers/catalogue.ts';
import { hostDraftsOf } from './hosts.ts';
import { defineJob } from './job.ts';
import { chosenCrawler } from './jobs.ts';
import type { LoadedLogs, State } from './state.ts';

/** Another draft may be another site's, so logs count only for their own. */
export function logsOf({ logs: { loaded }, draft }: State): LoadedLogs | null {
  return loaded?.draftId === draft.id ? loaded : null;
}

export const evidenceJob = defineJob(
  (state) => {
    const logs = logsOf(state);
    return logs && [logs, state.draft.baseline.text, state.draft.text];
  },
  (_, { worker }, baseline, draft) => worker.run((jobs) => jobs.evidence(baseline, draft)),
);

export const suggestJob = defineJob(
  (state) => {
    const [logs, { draft, list: urls }] = [logsOf(state), state];
    const drafts = urls.loaded && hostDraftsOf(state, urls.loaded);
    return logs && [logs, draft.text, draft.agent, draft.checks, urls.loaded, drafts];
  },
  async (_, { worker }, text, agent, checks, urls, drafts) => {
    const otherHosts = [...(drafts?.others.keys() ?? [])];
    const listed = (await urls?.worker.run((jobs) => jobs.pathsToKeep(otherHosts))) ?? null;
    const checked = checks.filter(({ expect }) => expect === 'allowed').map(({ url }) => url);
    const crawler = chosenCrawler(agent);
    return {
      agent: nameOf(crawler),
      hasPathsToKeep: Boolean(listed?.size),
      weightLabel: urls?.contents.weightLabel ?? null,
      suggestions: await worker.run((jobs) => jobs.suggest(text, crawler, listed, checked)),
    };
  },
);
