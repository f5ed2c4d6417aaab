import { proxy } from 'comlink';
import { InputError } from '../../core/formats/input-error.ts';
import { WHOLE_LIST } from '../../core/lists/query.ts';
import { say, sentences } from '../../core/text/message.ts';
import {
  applyChange,
  changeBetween,
  hasFile,
  type ListChange,
  type ListFiles,
} from '../persistence/list-change.ts';
import { NO_FILES, type StoredList } from '../persistence/list-store.ts';
import type { LoadedList } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { change, isOpen, load, replaceLoaded, showError, type Task } from './loading.ts';

// The stored list is the source. A change is applied to it, read whole, stored, and only then shown.

interface Outcome {
  loaded: LoadedList | null;
  stamp: string;
  /** What storage would not take. */
  unsaved?: ListChange | undefined;
}

/** Null where storage is blocked, or holds what this release cannot read and must not overwrite. */
function storedList(workbench: Workbench, draftId: string): Promise<StoredList | null> {
  return workbench.storage.lists.load(draftId).catch(() => null);
}

function withUnsaved(workbench: Workbench, draftId: string, stored: StoredList | null): ListFiles {
  return applyChange(stored ?? NO_FILES, workbench.getState().list.unsaved.get(draftId));
}

/** One step at a time for each draft, so that each starts from the result of the last. */
function inTurn<Result>(
  { listQueues }: Workbench,
  draftId: string,
  step: () => Promise<Result>,
): Promise<Result> {
  const result = Promise.resolve(listQueues.get(draftId)).then(step, step);
  listQueues.set(draftId, result);
  return result;
}

async function readFiles(
  worker: LoadedList['worker'],
  draftId: string,
  { files, choices }: ListFiles,
  task: Task<'list'>,
): Promise<LoadedList | null> {
  task.checkIsWanted();
  if (files.length === 0) return null;
  const onProgress = proxy((source: string, urls: number) => task.report({ source, urls }));
  const contents = await worker.run((jobs) => jobs.load(files, choices, onProgress));
  task.checkIsWanted();
  const parts = new Set(contents.sources.flatMap(({ parts }) => parts.map(({ name }) => name)));
  return {
    worker,
    draftId,
    contents,
    files: contents.storable,
    choices: new Map([...choices].filter(([part]) => parts.has(part))),
  };
}

/** An added file that cannot be used is left out. One that is in use stops the change. */
function checkLosesNothing(
  read: LoadedList,
  files: File[],
  inUse: File[],
  edit?: ListChange,
): void {
  const { unusable, sources } = read.contents;
  const losesFile = files.some((file, index) => unusable.has(index) && hasFile(inUse, file));
  const addsNothing = edit?.added && read.files.every((file) => hasFile(inUse, file));
  if (unusable.size > 0 && (losesFile || addsNothing || sources.length === 0))
    throw new InputError(sentences(...unusable.values()));
}

function show(workbench: Workbench, draftId: string, { loaded, stamp, unsaved }: Outcome): void {
  const allUnsaved = new Map(workbench.getState().list.unsaved);
  if (unsaved) allUnsaved.set(draftId, unsaved);
  else allUnsaved.delete(draftId);
  change(workbench, 'list', { unsaved: allUnsaved });
  if (isOpen(workbench, draftId))
    replaceLoaded(workbench, 'list', { loaded, stamp, isUnsaved: !!unsaved, query: WHOLE_LIST });
  else if (unsaved)
    showError(workbench, 'list', draftId, 'It could not be saved, so a reload undoes the change.');
  const failures = [...(loaded?.contents.unusable.values() ?? [])];
  if (failures.length > 0)
    showError(
      workbench,
      'list',
      draftId,
      say`${sentences(...failures)} The other files were read.`,
    );
}

/** Without `edit`, it only shows the list. Returns whether it went through. */
function readList(
  workbench: Workbench,
  draftId: string,
  edit?: ListChange | Promise<ListChange>,
): Promise<boolean> {
  const { lists, otherTabs } = workbench.storage;
  const worker = workbench.workers.startList();
  const { loaded: shown, unsaved } = workbench.getState().list;
  const inUse = shown?.draftId === draftId ? shown.files : [];

  async function attempt(task: Task<'list'>): Promise<Outcome> {
    const made = await edit;
    const stored = await storedList(workbench, draftId);
    const base = stored ?? NO_FILES;
    const wanted = applyChange(withUnsaved(workbench, draftId, stored), made);
    const loaded = await readFiles(worker, draftId, wanted, task);
    if (loaded) checkLosesNothing(loaded, wanted.files, inUse, made);
    if (!made) return { loaded, stamp: base.stamp, unsaved: unsaved.get(draftId) };
    const list = loaded ?? NO_FILES;
    const stamp = stored ? await lists.save(draftId, list, base.stamp).catch(() => false) : false;
    // Another tab was first, so the change goes on top of that tab's.
    if (stamp === null) return attempt(task);
    if (typeof stamp === 'boolean') {
      const isEmpty = !loaded && base.files.length === 0;
      return {
        loaded,
        stamp: base.stamp,
        unsaved: isEmpty ? undefined : changeBetween(base, list),
      };
    }
    otherTabs.tell(draftId);
    return { loaded, stamp };
  }

  const start = { worker, source: 'the list', urls: 0 };
  return load(workbench, 'list', draftId, start, attempt, (outcome) =>
    show(workbench, draftId, outcome),
  );
}

/** Brings the open draft's list on screen up to date with storage. */
function refreshList(workbench: Workbench, draftId: string): Promise<void> {
  return inTurn(workbench, draftId, async () => {
    if (!isOpen(workbench, draftId)) return;
    const stored = await storedList(workbench, draftId);
    const { list } = workbench.getState();
    const { stamp } = stored ?? NO_FILES;
    if (!isOpen(workbench, draftId) || stamp === list.stamp) return;
    // Noted first, so that a list that fails or is cancelled is not read again and again.
    change(workbench, 'list', { stamp });
    if (list.loaded || withUnsaved(workbench, draftId, stored).files.length > 0)
      await readList(workbench, draftId);
  });
}

/** It goes on when another draft is opened. Returns whether the list was changed. */
export async function editList(
  workbench: Workbench,
  draftId: string,
  edit: ListChange | Promise<ListChange>,
): Promise<boolean> {
  if (isOpen(workbench, draftId)) change(workbench, 'list', { error: null });
  const isChanged = await inTurn(workbench, draftId, () => readList(workbench, draftId, edit));
  // A Cancel may have come too late to stop the save.
  if (!isChanged) void refreshList(workbench, draftId);
  return isChanged;
}

function copyList(workbench: Workbench, fromId: string, toId: string): void {
  const copy = inTurn(workbench, fromId, async () => {
    const { files, choices } = withUnsaved(workbench, fromId, await storedList(workbench, fromId));
    return { added: files, choices };
  });
  void editList(workbench, toId, copy);
}

/** Gives each draft its own list, and follows other tabs. A new copy of a draft starts with that draft's. */
export function followLists(workbench: Workbench): void {
  void refreshList(workbench, workbench.getState().draft.id);
  workbench.storage.otherTabs.listen((draftId) => void refreshList(workbench, draftId));
  workbench.subscribe(({ draft, copyId }, previous) => {
    if (draft.id === previous.draft.id) return;
    change(workbench, 'logs', { error: null });
    change(workbench, 'list', { stamp: null, error: null });
    if (draft.id === copyId) {
      workbench.setState({ copyId: null });
      return copyList(workbench, previous.draft.id, draft.id);
    }
    replaceLoaded(workbench, 'list', { loaded: null, isUnsaved: false, query: WHOLE_LIST });
    void refreshList(workbench, draft.id);
  });
}
