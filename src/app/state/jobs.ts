import { resolveCrawler } from '../../core/crawlers/find.ts';
import type { EditRequest } from '../../core/advice/requests.ts';
import type { Crawler } from '../../core/readings/types.ts';
import { fromJson } from '../workers/json.ts';
import { historyOf } from './history.ts';
import { defineJob } from './job.ts';
import type { State } from './state.ts';

/** For the tools that need a crawler even while the box is empty. */
export function chosenCrawler(agent: string): Crawler {
  return resolveCrawler(agent.trim() || 'Googlebot');
}

const draftText = ({ file }: State): [string] => [file.text];

/** With the text that they are of, since a fix holds for that text only. */
export const findingsJob = defineJob(draftText, async ({ workers }, text) => ({
  text,
  groups: await workers.analysis.run((jobs) => jobs.findings(text)),
}));

export const safeFixesJob = defineJob(draftText, ({ workers }, text) =>
  workers.analysis.run((jobs) => jobs.safeFixes(text)),
);

export const fixesJob = defineJob(
  (_, index: number, text: string) => [text, index],
  ({ workers }, text, index) => workers.analysis.run((jobs) => jobs.previewFixes(text, index)),
);

export const tidyJob = defineJob(draftText, ({ workers }, text) =>
  workers.analysis.run((jobs) => jobs.tidy(text)),
);

export const editJob = defineJob(
  ({ file }, request: EditRequest) => [file.text, request],
  ({ workers }, text, request) => workers.analysis.run((jobs) => jobs.edit(text, request)),
);

export const changesJob = defineJob(
  ({ draft: { baseline, text }, tab }) =>
    baseline.text !== text || tab === 'Changes' ? [baseline.text, text] : null,
  ({ workers }, before, after) => workers.analysis.run((jobs) => jobs.changes(before, after)),
);

export const checksJob = defineJob(
  ({ draft: { text, checks } }) => (checks.length > 0 ? [text, checks] : null),
  async ({ workers }, text, checks) => {
    const failures = await workers.analysis.run((jobs) => jobs.checks(text, checks));
    return new Map(checks.map((check, index) => [check, failures[index] ?? []]));
  },
);

export const overviewJob = defineJob(draftText, ({ workers }, text) =>
  workers.analysis.run((jobs) => jobs.overview(text)).then(fromJson),
);

export const ruleTreeJob = defineJob(
  ({ file, draft }) => [file.text, draft.agent],
  ({ workers }, text, agent) =>
    workers.analysis.run((jobs) => jobs.statements(text, chosenCrawler(agent))).then(fromJson),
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

export const historyJob = defineJob(
  ({ draft }) => [draft],
  (workbench, { id }) => historyOf(workbench, id),
);
