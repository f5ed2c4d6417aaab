import type { AdviceRequest } from '../../core/advice/advise.ts';
import type { AccessRow } from '../../core/effects/access/access.ts';
import { MAIN_CRAWLER } from '../../core/evidence/lists/judge.ts';
import { nameOf } from '../../core/robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../core/robots/crawlers/find.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import type { ArgumentsOf, FileJobName, ResultOf } from '../workers/analysis.ts';
import type { Connection } from '../workers/client.ts';
import type { DraftJobs, Snapshot } from '../workers/drafts.ts';
import { testedAgent } from './answer.ts';
import { historyOf } from './history.ts';
import { defineJob, runShared, type Job } from './job.ts';
import { snapshotOf } from './snapshot.ts';
import type { LoadedList, LoadedLogs, State } from './state.ts';
import type { Workbench } from './workbench.ts';

/** For the tools that need a crawler even while the box is empty. */
export function chosenCrawler(agent: string): Crawler {
  return resolveCrawler(testedAgent(agent) || MAIN_CRAWLER);
}

export function chosenCrawlerName({ draft }: State): string {
  return nameOf(chosenCrawler(draft.agent));
}

/** Runs one of the worker's jobs on a text. */
export async function runOnFile<Name extends FileJobName>(
  { workers }: Workbench,
  name: Name,
  text: string,
  ...rest: ArgumentsOf<Name>
): Promise<ResultOf<Name>> {
  return JSON.parse(
    await workers.analysis.run((jobs) => jobs.onFile(name, text, rest)),
  ) as ResultOf<Name>;
}

/** Keeps such a job in step with the draft. Its arguments are compared as JSON, so they can be made afresh. */
export function fileJob<Name extends FileJobName, Params extends unknown[] = []>(
  name: Name,
  argumentsOf?: (state: State, ...params: Params) => [...ArgumentsOf<Name>] | null,
): Job<Params, [text: string, json: string], ResultOf<Name>> {
  return defineJob(
    (state, ...params: Params) => {
      const rest = argumentsOf ? argumentsOf(state, ...params) : [];
      return rest && [state.file.text, JSON.stringify(rest)];
    },
    (workbench, text, json) =>
      runOnFile(workbench, name, text, ...(JSON.parse(json) as ArgumentsOf<Name>)),
  );
}

export const accessJob = fileJob('access', (_, isCodeAllowed: boolean) => [isCodeAllowed]);
export const accessRowJob = fileJob(
  'accessRow',
  (_, isCodeAllowed: boolean, audience: AccessRow['audience']) => [isCodeAllowed, audience],
);

export const aiPolicyJob = fileJob('aiPolicy');

export const exampleMapJob = fileJob('exampleMap', ({ draft }) => [chosenCrawler(draft.agent)]);

export const rosterJob = fileJob('roster', ({ answer }) => [
  answer.kind === 'judged' ? answer.explanation.verdict.path : null,
]);

/** Reading the file in every other way on each key would slow typing, so the worker does it. */
export const disagreementsJob = fileJob('disagreements', ({ answer }) =>
  answer.kind === 'judged' ? [answer.crawler, answer.explanation.verdict.path] : null,
);

export const checksJob = defineJob(
  ({ draft: { text, checks } }) => (checks.length > 0 ? [text, checks] : null),
  async (workbench, text, checks) => {
    const failures = await runOnFile(workbench, 'checks', text, checks);
    return new Map(checks.map((check, index) => [check, failures[index] ?? []]));
  },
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
    const worker: Connection<DraftJobs> = list?.worker ?? workbench.workers.analysis;
    return worker.run((jobs) => jobs.audit(snapshot));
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
