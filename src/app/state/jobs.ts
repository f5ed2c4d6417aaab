import type { AdviceRequest } from '../../core/advice/advise.ts';
import { nameOf } from '../../core/robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../core/robots/crawlers/find.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import type { Connection } from '../workers/client.ts';
import type { DraftJobs, Snapshot } from '../workers/drafts.ts';
import { fromJson } from '../workers/json.ts';
import { historyOf } from './history.ts';
import { defineJob, runShared } from './job.ts';
import { snapshotOf } from './snapshot.ts';
import type { LoadedList, LoadedLogs, State } from './state.ts';
import type { Workbench } from './workbench.ts';

/** For the tools that need a crawler even while the box is empty. */
export function chosenCrawler(agent: string): Crawler {
  return resolveCrawler(agent.trim() || 'Googlebot');
}

export function chosenCrawlerName({ draft }: State): string {
  return nameOf(chosenCrawler(draft.agent));
}

const draftText = ({ file }: State): [string] => [file.text];

export const findingsJob = defineJob(draftText, ({ workers }, text) =>
  workers.analysis.run((jobs) => jobs.findings(text)),
);

/** The URLs stay in the list's worker, so work that needs them goes there. */
export function workerFor({ workers }: Workbench, list: LoadedList | null): Connection<DraftJobs> {
  return list?.worker ?? workers.comparison;
}

/** The host whose requests are tested. */
export function logHostOf(state: State): string {
  return state.draft.logHost ?? snapshotOf(state).host;
}

export const logSummaryJob = defineJob(
  (state) => state.logs.loaded && [state.logs.loaded, logHostOf(state)],
  (_, { worker }, host) => worker.run((jobs) => jobs.summary(host)),
);

/** The summary holds no verdicts, so an edit never waits for the logs' worker. */
export async function withLogs(
  workbench: Workbench,
  snapshot: Snapshot,
  logs: LoadedLogs | null,
  host: string,
): Promise<Snapshot> {
  return {
    ...snapshot,
    logs: logs && (await runShared(workbench, logSummaryJob.run, [logs, host])),
  };
}

export const auditJob = defineJob(
  (state) => [state.list.loaded, snapshotOf(state), state.logs.loaded, logHostOf(state)],
  async (workbench, list, bare, logs, host) => {
    const snapshot = await withLogs(workbench, bare, logs, host);
    return workerFor(workbench, list).run((jobs) => jobs.audit(snapshot));
  },
  { isSlow: true },
);

/** It waits for a list that is being read, since advice is checked against it. */
export const adviceJob = defineJob(
  (state, request: AdviceRequest) =>
    state.list.loading.has(state.draft.id)
      ? null
      : [state.list.loaded, snapshotOf(state), JSON.stringify(request), state.draft.agent],
  (workbench, list, snapshot, request, agent) =>
    workerFor(workbench, list).run((jobs) =>
      jobs.advise(snapshot, JSON.parse(request) as AdviceRequest, chosenCrawler(agent)),
    ),
);

export const changesJob = defineJob(
  (state) => {
    const { baseline, text } = state.draft;
    const isWanted = baseline.text !== text || state.tab === 'changes';
    return isWanted ? [state.list.loaded, baseline.text, snapshotOf(state)] : null;
  },
  (workbench, list, before, snapshot) =>
    workerFor(workbench, list).run((jobs) => jobs.changes(before, snapshot)),
  { isSlow: true },
);

export const checksJob = defineJob(
  ({ draft: { text, checks } }) => (checks.length > 0 ? [text, checks] : null),
  async ({ workers }, text, checks) => {
    const failures = await workers.analysis.run((jobs) => jobs.checks(text, checks));
    return new Map(checks.map((check, index) => [check, failures[index] ?? []]));
  },
);

export const accessJob = defineJob(draftText, ({ workers }, text) =>
  workers.analysis.run((jobs) => jobs.access(text)).then(fromJson),
);

export const rosterJob = defineJob(
  ({ file, answer }) => [
    file.text,
    answer.kind === 'judged' ? answer.explanation.verdict.path : null,
  ],
  ({ workers }, text, path) => workers.analysis.run((jobs) => jobs.roster(text, path)),
);

export const aiPolicyJob = defineJob(draftText, ({ workers }, text) =>
  workers.analysis.run((jobs) => jobs.aiPolicy(text)),
);

/** Reading the file in every other way on each key would slow typing, so the worker does it. */
export const disagreementsJob = defineJob(
  ({ answer }) => (answer.kind === 'judged' ? [answer] : null),
  ({ workers }, { file, crawler, explanation }) =>
    workers.analysis.run((jobs) =>
      jobs.disagreements(file.text, crawler, explanation.verdict.path),
    ),
);

export const urlFactsJob = defineJob(
  (state) =>
    state.answer.kind === 'judged' && state.list.loaded
      ? [state.list.loaded, snapshotOf(state), state.answer]
      : null,
  (_, { worker }, snapshot, { crawler, site, explanation }) =>
    worker.run((jobs) => jobs.facts(snapshot, crawler, { site, path: explanation.verdict.path })),
);

export const historyJob = defineJob(
  ({ draft }) => [draft],
  (workbench, { id }) => historyOf(workbench, id),
);

export const exampleMapJob = defineJob(
  ({ file, draft }) => [file.text, draft.agent],
  ({ workers }, text, agent) =>
    workers.analysis.run((jobs) => jobs.exampleMap(text, chosenCrawler(agent))),
);
