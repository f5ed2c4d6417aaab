import { fileStem } from '../../core/base/text/words.ts';
import type { LogFigures } from '../../core/documents/report/extras.ts';
import { REPORT_FORMATS, type ReportFormat } from '../../core/documents/report/formats.ts';
import { MAIN_CRAWLER } from '../../core/evidence/lists/judge.ts';
import { titleOf } from '../state/drafts.ts';
import { isExample } from '../state/example.ts';
import { logHostOf, withLogs, workerFor } from '../state/jobs.ts';
import { evidenceJob, neverCrawledJob, questionOf } from '../state/log-jobs.ts';
import { snapshotOf } from '../state/snapshot.ts';
import { isRestoringLogs, type State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { whenRead } from './loading.ts';

function isReading(state: State): boolean {
  const { list, logs, draft } = state;
  const isListDue = list.stamp === null || list.loading.has(draft.id);
  return isListDue || logs.loading.has(draft.id) || isRestoringLogs(state);
}

/** The same jobs as the Logs tab runs, for the main crawler. */
async function logFiguresOf(workbench: Workbench, open: State): Promise<LogFigures | null> {
  const { text, baseline } = snapshotOf(open);
  const logs = evidenceJob.inputOf(open);
  const wanted = neverCrawledJob.inputOf({
    ...open,
    draft: { ...open.draft, agent: MAIN_CRAWLER },
  });
  if (!logs || !wanted || isExample(open.draft)) return null;
  const [loaded, host] = logs;
  const question = await questionOf(workbench, ...wanted);
  const { worker } = loaded;
  return {
    activity: await evidenceJob.run(workbench, loaded, host, baseline ?? text, text),
    ...(await worker.run((jobs) => jobs.reportFigures(question))),
  };
}

/** False where it was called off while it waited for a list or a log. */
export async function saveReport(
  workbench: Workbench,
  format: ReportFormat,
  signal?: AbortSignal,
): Promise<boolean> {
  const { id } = workbench.getState().draft;
  // Files that wait for their turn, or for storage, do not show as loading yet.
  for (const queues of Object.values(workbench.fileQueues))
    for (let last; last !== queues.get(id);) await (last = queues.get(id))?.catch(() => null);
  if (workbench.getState().draft.id !== id) return false;
  const state = await whenRead(workbench, isReading, signal);
  if (!state) return false;
  const extras = {
    name: titleOf(state.draft),
    time: workbench.clock.now(),
    details: state.draft.report,
    logs: await logFiguresOf(workbench, state),
  };
  const snapshot = await withLogs(
    workbench,
    snapshotOf(state),
    state.logs.loaded,
    logHostOf(state),
  );
  const report = await workerFor(workbench, state.list.loaded).run((jobs) =>
    jobs.report(snapshot, extras),
  );
  const { extension, type, render } = REPORT_FORMATS[format];
  workbench.device.saveFile(
    `${fileStem(report.name)}.robots-report.${extension}`,
    render(report),
    `${type};charset=utf-8`,
  );
  return true;
}
