import { nameOf } from '../../core/crawlers/catalogue.ts';
import { siteOf } from '../../core/formats/site.ts';
import { ownHostAmong } from '../../core/lists/hosts.ts';
import { isExample } from './example.ts';
import { hostDraftsOf } from './hosts.ts';
import { defineJob } from './job.ts';
import { chosenCrawler } from './jobs.ts';
import type { LoadedLogs, State } from './state.ts';

/** Another draft may be another site's, so logs count only for their own. */
export function logsOf({ logs: { loaded }, draft }: State): LoadedLogs | null {
  return loaded?.draftId === draft.id ? loaded : null;
}

/** The host whose requests are tested. */
export function logHostOf({ draft, file }: State, { host, hosts }: LoadedLogs): string {
  // The example's Sitemap line says nothing about the user's site.
  return host || (isExample(draft) ? (hosts[0] ?? '') : ownHostAmong(hosts, siteOf(draft, file)));
}

export const evidenceJob = defineJob(
  (state) => {
    const logs = logsOf(state);
    const { draft } = state;
    // The example was never the site's file, so it tests no request.
    const text = isExample(draft) ? '' : draft.text;
    const baseline = isExample(draft.baseline) ? text : draft.baseline.text;
    return logs && [logs, logHostOf(state, logs), baseline, text];
  },
  (_, { worker }, host, baseline, draft) =>
    worker.run((jobs) => jobs.evidence(host, baseline, draft)),
);

export const suggestJob = defineJob(
  (state) => {
    const [logs, { draft, list: urls }] = [logsOf(state), state];
    const drafts = urls.loaded && hostDraftsOf(state, urls.loaded);
    if (!logs || isExample(draft)) return null;
    return [
      logs,
      logHostOf(state, logs),
      draft.text,
      draft.agent,
      draft.checks,
      urls.loaded,
      drafts,
    ];
  },
  async (_, { worker }, host, text, agent, checks, urls, drafts) => {
    const otherHosts = [...(drafts?.others.keys() ?? [])];
    const listed = (await urls?.worker.run((jobs) => jobs.pathsToKeep(otherHosts))) ?? null;
    const checked = checks.filter(({ expect }) => expect === 'allowed').map(({ url }) => url);
    const crawler = chosenCrawler(agent);
    return {
      agent: nameOf(crawler),
      hasPathsToKeep: Boolean(listed?.size),
      weightLabel: urls?.contents.weightLabel ?? null,
      suggestions: await worker.run((jobs) => jobs.suggest(host, text, crawler, listed, checked)),
    };
  },
);
