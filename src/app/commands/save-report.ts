import { MAIN_CRAWLER } from '../../core/audit/evidence.ts';
import type { LogFigures } from '../../core/report/extras.ts';
import { REPORT_FORMATS, type ReportFormat } from '../../core/report/formats.ts';
import { fileStem } from '../../core/text/words.ts';
import { titleOf } from '../state/drafts.ts';
import { workerFor } from '../state/jobs.ts';
import { evidenceJob, suggestJob } from '../state/log-jobs.ts';
import { snapshotOf } from '../state/snapshot.ts';
import type { State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';

/** The state once the open draft's list and logs are read. Null if the user gives up first. */
async function whenRead(workbench: Workbench, signal?: AbortSignal): Promise<State | null> {
  const { id } = workbench.getState().draft;
  // A list that waits for its turn, or for storage, does not show as loading yet.
  let queue: Promise<unknown> | undefined;
  while (queue !== workbench.listQueues.get(id)) {
    queue = workbench.listQueues.get(id);
    await queue?.catch(() => null);
  }
  return new Promise((resolve) => {
    const stop = workbench.subscribe(look);
    function look(): void {
      const state = workbench.getState();
      const isWanted = state.draft.id === id && !signal?.aborted;
      if (isWanted && (state.list.loading.has(id) || state.logs.loading.has(id))) return;
      stop();
      resolve(isWanted ? state : null);
    }
    look();
  });
}

/** The same jobs as the Logs tab runs, for the main crawler. */
async function logFiguresOf(workbench: Workbench, open: State): Promise<LogFigures | null> {
  const { text, baseline } = snapshotOf(open);
  const logs = evidenceJob.inputOf(open);
  const wanted = suggestJob.inputOf({ ...open, draft: { ...open.draft, agent: MAIN_CRAWLER } });
  if (!logs || !wanted) return null;
  const [loaded, host] = logs;
  return {
    listsDate: loaded.listsDate,
    activity: await evidenceJob.run(workbench, loaded, host, baseline ?? text, text),
    suggestions: (await suggestJob.run(workbench, ...wanted)).suggestions ?? [],
  };
}

/** False where it was called off while it waited for a list or a log. */
export async function saveReport(
  workbench: Workbench,
  format: ReportFormat,
  signal?: AbortSignal,
): Promise<boolean> {
  const state = await whenRead(workbench, signal);
  if (!state) return false;
  const extras = {
    name: titleOf(state.draft),
    time: workbench.clock.now(),
    details: state.draft.report,
    logs: await logFiguresOf(workbench, state),
  };
  const report = await workerFor(workbench, state.list.loaded).run((jobs) =>
    jobs.report(snapshotOf(state), extras),
  );
  const { extension, type, render } = REPORT_FORMATS[format];
  workbench.device.saveFile(
    `${fileStem(report.name)}.robots-report.${extension}`,
    render(report),
    `${type};charset=utf-8`,
  );
  return true;
}
