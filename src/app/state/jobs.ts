import { nameOf } from '../../core/crawlers/catalogue.ts';
import { resolveCrawler } from '../../core/crawlers/find.ts';
import type { EditRequest } from '../../core/edits/requests.ts';
import type { Query, Summary } from '../../core/lists/view.ts';
import type { Crawler } from '../../core/readings/types.ts';
import { clip } from '../../core/text/words.ts';
import { historyOf } from './history.ts';
import { defineJob } from './job.ts';
import type { LoadedList, State } from './state.ts';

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
  workers.analysis.run((jobs) => jobs.overview(text)),
);

export const ruleTreeJob = defineJob(
  ({ file, draft }) => [file.text, draft.agent],
  ({ workers }, text, agent) =>
    workers.analysis.run((jobs) => jobs.statements(text, chosenCrawler(agent))),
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

export interface ListView extends Summary {
  loaded: LoadedList;
  crawler: Crawler;
  query: Query;
}

export const listViewJob = defineJob(
  ({ list: { loaded, query }, draft }) =>
    loaded && [loaded, draft.text, draft.baseline.text, draft.agent, query],
  async (_, loaded, draft, baseline, agent, query): Promise<ListView> => {
    const crawler = chosenCrawler(agent);
    const summary = await loaded.worker.run((jobs) => jobs.view(draft, baseline, crawler, query));
    return { ...summary, loaded, crawler, query };
  },
);

export const mapJob = defineJob(
  ({ list: { loaded, query }, draft }, within: string) =>
    loaded && [loaded, draft.text, draft.baseline.text, draft.agent, query.site, within],
  async (_, loaded, draft, baseline, agent, site, within) => ({
    within,
    tiles: await loaded.worker.run((jobs) =>
      jobs.map(draft, baseline, chosenCrawler(agent), site, within),
    ),
  }),
);

/** Of an edit that is only proposed or, with null, of the draft against its baseline. */
export const impactJob = defineJob(
  ({ list: { loaded, query }, draft }, edit: { before: string; after: string } | null) =>
    loaded && [
      loaded,
      edit?.after ?? draft.text,
      edit?.before ?? draft.baseline.text,
      draft.agent,
      query.site,
    ],
  async (_, loaded, after, before, agent, site) => {
    const crawler = chosenCrawler(agent);
    const impact = await loaded.worker.run((jobs) => jobs.impact(after, before, crawler, site));
    return { impact, agent: clip(nameOf(crawler), 40), weightLabel: loaded.contents.weightLabel };
  },
);
