import type { Query } from '../../core/evidence/lists/query.ts';
import type { Summary } from '../../core/evidence/lists/view.ts';
import { nameOf } from '../../core/robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../core/robots/crawlers/find.ts';
import { splitNames } from '../../core/robots/crawlers/mistakes.ts';
import type { Crawler } from '../../core/robots/readings/types.ts';
import type { Snapshot } from '../workers/drafts.ts';
import { hostDraftsOf, type HostDrafts } from './hosts.ts';
import { defineJob } from './job.ts';
import { chosenCrawler } from './jobs.ts';
import { snapshotOf } from './snapshot.ts';
import type { LoadedList, State } from './state.ts';

type ListInput = [LoadedList, HostDrafts, Snapshot, agent: string];

function inputOf(state: State): ListInput | null {
  const { loaded } = state.list;
  return loaded && [loaded, hostDraftsOf(state, loaded), snapshotOf(state), state.draft.agent];
}

export interface ListView extends Summary {
  loaded: LoadedList;
  drafts: HostDrafts;
  crawler: Crawler;
  /** Those that have a column beside it. */
  others: Crawler[];
  query: Query;
}

export const MAX_COLUMNS = 6;
export const USUAL_LIST_AGENTS = 'Bingbot';

/** Those chosen for the list, and any others in the test panel's box. */
function crawlersBeside(typed: string, chosen = USUAL_LIST_AGENTS): Crawler[] {
  const all = [
    chosenCrawler(typed),
    ...[...splitNames(typed).slice(1), ...splitNames(chosen)].map((name) => resolveCrawler(name)),
  ];
  return [
    ...new Map(all.map((crawler) => [nameOf(crawler).toLowerCase(), crawler])).values(),
  ].slice(1, MAX_COLUMNS);
}

export const listViewJob = defineJob(
  (state) => {
    const input = inputOf(state);
    return input && [...input, state.list.query, state.draft.listAgents];
  },
  async (_, loaded, drafts, snapshot, agent, query, listAgents): Promise<ListView> => {
    const crawler = chosenCrawler(agent);
    const others = crawlersBeside(agent, listAgents);
    const summary = await loaded.worker.run((jobs) => jobs.view(snapshot, crawler, query, others));
    return { ...summary, loaded, drafts, crawler, others, query };
  },
);

export const mapJob = defineJob(
  (state, within: string) => {
    const input = inputOf(state);
    return input && [...input, within];
  },
  async (_, { worker }, drafts, snapshot, agent, within) => ({
    within,
    host: drafts.host,
    tiles: await worker.run((jobs) => jobs.map(snapshot, chosenCrawler(agent), within)),
  }),
);
