import { wrap } from 'comlink';
import type { AnalysisJobs } from './analysis.ts';
import type { DraftJobs } from './drafts.ts';
import type { ListJobs } from './list.ts';
import type { LogJobs } from './logs.ts';
import type { SiteJobs } from './site.ts';

/** Comlink's own type turns a job that returns a union into a union of promises. */
type Remote<Jobs> = {
  [Name in keyof Jobs]: Jobs[Name] extends (...input: infer Input) => infer Result
    ? (...input: Input) => Promise<Awaited<Result>>
    : never;
};

export interface Connection<Jobs> {
  /** Rejects where the worker fails to load or is stopped, which Comlink alone never notices. */
  run: <Result>(job: (jobs: Remote<Jobs>) => Promise<Result>) => Promise<Result>;
  /** Ends the worker and its jobs. The next job starts a new one. */
  stop: () => void;
}

function connect<Jobs>(create: () => Worker): Connection<Jobs> {
  let running: { worker: Worker; jobs: Remote<Jobs> } | undefined;
  const pending = new Set<(error: Error) => void>();

  function stop(): void {
    running?.worker.terminate();
    running = undefined;
    for (const reject of pending)
      reject(new Error('The background work stopped. Reload the page to try again.'));
    pending.clear();
  }

  function start(): { worker: Worker; jobs: Remote<Jobs> } {
    const worker = create();
    worker.addEventListener('error', stop);
    return { worker, jobs: wrap(worker) as Remote<Jobs> };
  }

  return {
    stop,
    run: (job) =>
      new Promise((resolve, reject) => {
        running ??= start();
        pending.add(reject);
        void job(running.jobs)
          .then(resolve, reject)
          .finally(() => pending.delete(reject));
      }),
  };
}

export interface Workers {
  analysis: Connection<AnalysisJobs>;
  /** For work that can take seconds, so that the file's own problems never wait for it. */
  comparison: Connection<DraftJobs>;
  /** Each list gets a worker of its own. */
  startList: () => Connection<ListJobs>;
  startLogs: () => Connection<LogJobs>;
  startSite: () => Connection<SiteJobs>;
}

export function createWorkers(): Workers {
  const startAnalysis = (): Worker =>
    new Worker(new URL('./analysis.worker.ts', import.meta.url), { type: 'module' });
  return {
    analysis: connect(startAnalysis),
    comparison: connect(startAnalysis),
    startLogs: () =>
      connect(() => new Worker(new URL('./logs.worker.ts', import.meta.url), { type: 'module' })),
    startSite: () =>
      connect(() => new Worker(new URL('./site.worker.ts', import.meta.url), { type: 'module' })),
    startList: () =>
      connect(() => new Worker(new URL('./list.worker.ts', import.meta.url), { type: 'module' })),
  };
}
