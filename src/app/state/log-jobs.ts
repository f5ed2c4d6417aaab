import { nameOf } from '../../core/crawlers/catalogue.ts';
import { isExample } from './example.ts';
import { defineJob } from './job.ts';
import { chosenCrawler, workerFor } from './jobs.ts';
import { snapshotOf } from './snapshot.ts';
import { logsOf, type LoadedLogs, type State } from './state.ts';

/** The host whose requests are tested. */
export function logHostOf(state: State, { host }: LoadedLogs): string {
  return host || snapshotOf(state).host;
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
    const logs = logsOf(state);
    if (!logs || isExample(state.draft)) return null;
    return [logs, logHostOf(state, logs), state.list.loaded, snapshotOf(state), state.draft.agent];
  },
  async (workbench, { worker }, host, urls, snapshot, agent) => {
    const listed = await workerFor(workbench, urls).run((jobs) => jobs.protectedPaths(snapshot));
    const crawler = chosenCrawler(agent);
    return {
      agent: nameOf(crawler),
      hasPathsToKeep: listed.size > 0,
      weightLabel: urls?.contents.weightLabel ?? null,
      suggestions: await worker.run((jobs) => jobs.suggest(host, snapshot.text, crawler, listed)),
    };
  },
);
