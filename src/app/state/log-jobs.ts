import { proxy } from 'comlink';
import { randomId } from '../persistence/stamper.ts';
import type { Snapshot } from '../workers/drafts.ts';
import type { Question } from '../workers/logs.ts';
import { isExample } from './example.ts';
import { defineJob, runShared } from './job.ts';
import { chosenCrawler, logHostOf, workerFor } from './jobs.ts';
import type { LoadedList, LoadedLogs, State } from './state.ts';
import type { Workbench } from './workbench.ts';

type LogInput = [LoadedLogs, host: string, baseline: string, text: string];
type CrawlerInput = [
  ...LogInput,
  agent: string,
  LoadedList | null,
  Snapshot['checks'],
  Question['answers'],
];

function logInputOf(state: State): LogInput | null {
  const { draft, logs } = state;
  // The example was never the site's file, so it tests no request.
  const text = isExample(draft) ? '' : draft.text;
  const baseline = isExample(draft.baseline) ? text : draft.baseline.text;
  return logs.loaded && [logs.loaded, logHostOf(state), baseline, text];
}

/** It waits for a list that is being read, since no suggestion may block its URLs. */
function crawlerInputOf(state: State): CrawlerInput | null {
  const { draft, list } = state;
  const input = list.stamp === null || list.loading.has(draft.id) ? null : logInputOf(state);
  return input && [...input, draft.agent, list.loaded, draft.checks, draft.patternAnswers];
}

async function pathsOf(
  workbench: Workbench,
  list: LoadedList | null,
  host: string,
  checks: Snapshot['checks'],
): Promise<Question['paths']> {
  const json = await workerFor(workbench, list).run((jobs) => jobs.sitePaths(host, checks));
  return { id: randomId(), json };
}

export async function questionOf(
  workbench: Workbench,
  ...[, host, baseline, text, agent, list, checks, answers]: CrawlerInput
): Promise<Question> {
  const paths = await runShared(workbench, pathsOf, [list, host, checks]);
  return { host, baseline, text, crawler: chosenCrawler(agent), answers, paths };
}

export const evidenceJob = defineJob(logInputOf, (_, { worker }, host, baseline, draft) =>
  worker.run((jobs) => jobs.evidence(host, baseline, draft)),
);

export const neverCrawledJob = defineJob(crawlerInputOf, async (workbench, ...input) => {
  const question = await questionOf(workbench, ...input);
  return input[0].worker.run((jobs) => jobs.neverCrawled(question));
});

/** The whole days before a day, and those from it on. */
function periodsAround({ contents }: LoadedLogs, day: number | null): number[][] {
  const { wholeDays } = contents;
  return day === null
    ? []
    : [wholeDays.filter((each) => each < day), wholeDays.filter((each) => each >= day)];
}

/** With a day, it also counts the requests on either side of it. */
export const budgetJob = defineJob(
  (state: State, day: number | null): [number | null, ...CrawlerInput] | null => {
    const input = crawlerInputOf(state);
    return input && [day, ...input];
  },
  async (workbench: Workbench, day: number | null, ...input: CrawlerInput) => {
    const question = await questionOf(workbench, ...input);
    let isRunning = true;
    // Progress has a channel of its own, and can arrive after the result.
    const onProgress = proxy((budgetProgress: number) => {
      if (isRunning) workbench.setState({ budgetProgress });
    });
    try {
      const periods = periodsAround(input[0], day);
      const budget = await input[0].worker.run((jobs) =>
        jobs.budget(question, periods, onProgress),
      );
      return budget && { ...budget, periods };
    } finally {
      isRunning = false;
      workbench.setState({ budgetProgress: undefined });
    }
  },
);
