import type { Query } from '../../core/evidence/lists/query.ts';
import type { Summary } from '../../core/evidence/lists/view.ts';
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
  query: Query;
}

export const listViewJob = defineJob(
  (state) => {
    const input = inputOf(state);
    return input && [...input, state.list.query];
  },
  async (_, loaded, drafts, snapshot, agent, query): Promise<ListView> => {
    const crawler = chosenCrawler(agent);
    const summary = await loaded.worker.run((jobs) => jobs.view(snapshot, crawler, query));
    return { ...summary, loaded, drafts, crawler, query };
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
