import { proxy } from 'comlink';
import { notify } from '../state/notices.ts';
import { logsOf, type State } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import type { LogInput } from '../workers/logs.ts';
import { cancelLoading, change, load, replaceLoaded } from './loading.ts';
import { showTab } from './view.ts';

export function cancelLogs(workbench: Workbench): void {
  cancelLoading(workbench, 'logs', workbench.getState().draft.id);
  change(workbench, 'logs', { error: null });
}

function inputOf(state: State): LogInput {
  const latest = state.logs.loading.get(state.draft.id) ?? logsOf(state);
  const { files = [], addressFiles = [], host = '' } = latest ?? {};
  return { files, addressFiles, host };
}

/** Logs take much memory, so a tab holds those of one draft. */
function cancelOtherLogs(workbench: Workbench): void {
  for (const draftId of workbench.getState().logs.loading.keys()) {
    cancelLoading(workbench, 'logs', draftId);
    notify(workbench, {
      tone: 'info',
      message: 'Stopped reading the other draft’s logs.',
    });
  }
}

/** A change of files reads them all again, since no address is kept. Until then, the last reading stays. */
export async function readLogsAgain(
  workbench: Workbench,
  changes: Partial<LogInput>,
): Promise<void> {
  const input = { ...inputOf(workbench.getState()), ...changes };
  const draftId = workbench.getState().draft.id;
  cancelLogs(workbench);
  if (input.files.length === 0) return replaceLoaded(workbench, 'logs', { loaded: null });
  cancelOtherLogs(workbench);
  const worker = workbench.workers.startLogs();
  // The choice may change during the reading, and its host may leave with a removed file.
  const hostAmong = (hosts: string[]): string =>
    hosts.find((host) => host === logsOf(workbench.getState())?.host) ?? '';
  await load(
    workbench,
    'logs',
    draftId,
    { ...input, worker, percent: 0 },
    ({ report }) => {
      const onProgress = proxy((percent: number) => report({ percent }));
      return worker.run((jobs) => jobs.load(input, onProgress));
    },
    (contents) =>
      replaceLoaded(workbench, 'logs', {
        loaded: { ...input, ...contents, worker, draftId, host: hostAmong(contents.hosts) },
      }),
  );
}

export function addLogFiles(workbench: Workbench, added: File[]): void {
  showTab(workbench, 'logs');
  const { files } = inputOf(workbench.getState());
  const isNew = (file: File): boolean =>
    !files.some(
      ({ name, size, lastModified }) =>
        name === file.name && size === file.size && lastModified === file.lastModified,
    );
  void readLogsAgain(workbench, { files: [...files, ...added.filter(isNew)] });
}

/** The totals are kept for each host, so nothing is read again. */
export function chooseLogHost(workbench: Workbench, host: string): void {
  const logs = logsOf(workbench.getState());
  if (logs) change(workbench, 'logs', { loaded: { ...logs, host } });
}

export function takeOverLogs(workbench: Workbench): void {
  const { logs, draft } = workbench.getState();
  if (logs.loaded) change(workbench, 'logs', { loaded: { ...logs.loaded, draftId: draft.id } });
}
