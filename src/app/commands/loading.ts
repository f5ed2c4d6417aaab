import { explanationOf, say, sentences, type Message } from '../../core/base/text/message.ts';
import { findDraft, titleOf } from '../state/drafts.ts';
import { fail } from '../state/notices.ts';
import type { FilesState, Loading, State, StoredKind } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';

// URL lists and logs are both read by a new worker, for the draft that was open at the start.

export interface Task {
  /** Throws once the task is cancelled, which ends it without a word. */
  checkIsWanted: () => void;
  report: (progress: Partial<Loading>) => void;
}

export const KIND_NAMES = { list: 'URL list', logs: 'logs' };

export function change<K extends StoredKind>(
  workbench: Workbench,
  kind: K,
  changes: Partial<State[K]> | Partial<FilesState>,
): void {
  workbench.setState((state) => ({ [kind]: { ...state[kind], ...changes } }));
}

export function isOpen(workbench: Workbench, draftId: string): boolean {
  return workbench.getState().draft.id === draftId;
}

function loadingFor(workbench: Workbench, kind: StoredKind, draftId: string): Loading | undefined {
  return workbench.getState()[kind].loading.get(draftId);
}

function setLoading(workbench: Workbench, kind: StoredKind, draftId: string, next?: Loading): void {
  const loading = new Map<string, Loading>(workbench.getState()[kind].loading);
  if (next) loading.set(draftId, next);
  else loading.delete(draftId);
  change(workbench, kind, { loading });
}

export function cancelLoading(workbench: Workbench, kind: StoredKind, draftId: string): void {
  const loading = loadingFor(workbench, kind, draftId);
  if (!loading) return;
  setLoading(workbench, kind, draftId);
  loading.worker.stop();
}

/** The state once it is no longer `isReading`. Null if the user gives up, or opens another draft first. */
export function whenRead(
  workbench: Workbench,
  isReading: (state: State) => boolean,
  signal?: AbortSignal,
): Promise<State | null> {
  const { id } = workbench.getState().draft;
  return new Promise((resolve) => {
    const stop = workbench.subscribe(look);
    function look(): void {
      const state = workbench.getState();
      const isWanted = state.draft.id === id && !signal?.aborted;
      if (isWanted && isReading(state)) return;
      stop();
      resolve(isWanted ? state : null);
    }
    look();
  });
}

/** In the draft's own tab while it is open, and else as a notice that names it. */
export function showError(
  workbench: Workbench,
  kind: StoredKind,
  draftId: string,
  error: Message,
): void {
  if (isOpen(workbench, draftId)) return change(workbench, kind, { error });
  const draft = findDraft(workbench.getState(), draftId);
  const name = draft ? `“${titleOf(draft)}”` : 'the example';
  fail(
    workbench,
    sentences(say`There is a problem with the ${KIND_NAMES[kind]} of ${name}.`, error),
  );
}

/**
 * Takes the place of the draft's last task. What is loaded stays until `read` has ended well and
 * `finish` replaces it. The worker ends unless it then serves what is loaded.
 */
export async function load<Result>(
  workbench: Workbench,
  kind: StoredKind,
  draftId: string,
  start: Loading,
  read: (task: Task) => Promise<Result>,
  finish: (result: Result) => void,
): Promise<boolean> {
  const { worker } = start;
  const isWanted = (): boolean => loadingFor(workbench, kind, draftId)?.worker === worker;
  cancelLoading(workbench, kind, draftId);
  setLoading(workbench, kind, draftId, start);
  const task: Task = {
    checkIsWanted() {
      if (!isWanted()) throw new Error('Cancelled.');
    },
    report(progress) {
      if (isWanted()) setLoading(workbench, kind, draftId, { ...start, ...progress });
    },
  };
  try {
    const result = await read(task);
    task.checkIsWanted();
    finish(result);
    return true;
  } catch (error) {
    if (!isWanted()) return false;
    const isKept = workbench.getState()[kind].loaded?.draftId === draftId;
    const kept = kind === 'list' ? 'Your list is unchanged.' : 'Your logs are unchanged.';
    showError(workbench, kind, draftId, sentences(explanationOf(error), isKept && kept));
    return false;
  } finally {
    if (workbench.getState()[kind].loaded?.worker !== worker) worker.stop();
    if (isWanted()) setLoading(workbench, kind, draftId);
  }
}
