import { proxy } from 'comlink';
import { InputError } from '../../core/base/input-error.ts';
import { code, say, sentences } from '../../core/base/text/message.ts';
import { WHOLE_LIST } from '../../core/evidence/lists/query.ts';
import {
  applyChange,
  changeBetween,
  hasFile,
  type ListChange,
  type ListFiles,
} from '../persistence/list-change.ts';
import { NO_FILES, type ListStore, type StoredList } from '../persistence/list-store.ts';
import { notify } from '../state/notices.ts';
import { STORED_KINDS, type LoadedFiles, type StoredKind } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { change, isOpen, KIND_NAMES, load, showError, type Task } from './loading.ts';

// A draft's URL list and its logs are each a stored list of files, and that is the source.
// A change is applied to it, read whole, stored, and only then shown.

interface Outcome {
  loaded: LoadedFiles | null;
  stamp: string;
  /** What storage would not take. */
  unsaved?: ListChange | undefined;
}

function storeOf({ storage }: Workbench, kind: StoredKind): ListStore {
  return kind === 'list' ? storage.lists : storage.logs;
}

/** Null where storage is blocked, or holds what this release cannot read and must not overwrite. */
async function storedFiles(
  workbench: Workbench,
  kind: StoredKind,
  draftId: string,
): Promise<[stored: StoredList | null, withUnsaved: ListFiles]> {
  const stored = await storeOf(workbench, kind)
    .load(draftId)
    .catch(() => null);
  return [stored, applyChange(stored ?? NO_FILES, workbench.getState()[kind].unsaved.get(draftId))];
}

/** One step at a time for each draft, so that each starts from the result of the last. */
function inTurn<Result>(
  { fileQueues }: Workbench,
  kind: StoredKind,
  draftId: string,
  step: () => Promise<Result>,
): Promise<Result> {
  const result = Promise.resolve(fileQueues[kind].get(draftId)).then(step, step);
  fileQueues[kind].set(draftId, result);
  return result;
}

async function readFiles(
  worker: LoadedFiles['worker'],
  draftId: string,
  { files, choices }: ListFiles,
  task: Task,
): Promise<LoadedFiles | null> {
  task.checkIsWanted();
  if (files.length === 0) return null;
  const onProgress = proxy((source: string, progress: number) => task.report({ source, progress }));
  const contents = await worker.run((jobs) => jobs.load(files, choices, onProgress));
  task.checkIsWanted();
  return { worker, draftId, contents, files: contents.storable, choices: contents.choices };
}

/** An added file that cannot be used is left out. One that is in use stops the change. */
function checkLosesNothing(
  read: LoadedFiles,
  files: File[],
  inUse: File[],
  edit?: ListChange,
): void {
  const { unusable } = read.contents;
  const losesFile = files.some((file, index) => unusable.has(index) && hasFile(inUse, file));
  const addsNothing = edit?.added && read.files.every((file) => hasFile(inUse, file));
  if (unusable.size > 0 && (losesFile || addsNothing || read.files.length === 0))
    throw new InputError(sentences(...unusable.values()));
}

function showLoaded(workbench: Workbench, kind: StoredKind, loaded: LoadedFiles | null): void {
  const previous = workbench.getState()[kind].loaded;
  change(workbench, kind, { loaded, ...(kind === 'list' && { query: WHOLE_LIST }) });
  previous?.worker.stop();
}

function show(
  workbench: Workbench,
  kind: StoredKind,
  draftId: string,
  { loaded, stamp, unsaved }: Outcome,
): void {
  const allUnsaved = new Map(workbench.getState()[kind].unsaved);
  if (unsaved) allUnsaved.set(draftId, unsaved);
  else allUnsaved.delete(draftId);
  change(workbench, kind, { unsaved: allUnsaved });
  if (isOpen(workbench, draftId)) {
    showLoaded(workbench, kind, loaded);
    change(workbench, kind, { stamp });
  } else if (unsaved)
    showError(workbench, kind, draftId, 'The change could not be saved, so a reload undoes it.');
  const failures = [...(loaded?.contents.unusable.values() ?? [])];
  if (failures.length > 0)
    showError(workbench, kind, draftId, say`${sentences(...failures)} The other files were read.`);
}

/** Without `edit`, it only shows the files. Returns whether it went through. */
function readAll(
  workbench: Workbench,
  kind: StoredKind,
  draftId: string,
  edit?: ListChange | Promise<ListChange>,
): Promise<boolean> {
  const { workers, storage } = workbench;
  const worker = kind === 'list' ? workers.startList() : workers.startLogs();
  const { loaded: shown, unsaved } = workbench.getState()[kind];
  const inUse = shown?.draftId === draftId ? shown.files : [];

  async function attempt(task: Task): Promise<Outcome> {
    const made = await edit;
    const [stored, current] = await storedFiles(workbench, kind, draftId);
    const base = stored ?? NO_FILES;
    const wanted = applyChange(current, made);
    const loaded = await readFiles(worker, draftId, wanted, task);
    if (loaded) checkLosesNothing(loaded, wanted.files, inUse, made);
    if (!made) return { loaded, stamp: base.stamp, unsaved: unsaved.get(draftId) };
    const list = loaded ?? NO_FILES;
    const store = storeOf(workbench, kind);
    const stamp = stored ? await store.save(draftId, list, base.stamp).catch(() => false) : false;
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
    storage.otherTabs.tell(draftId);
    return { loaded, stamp };
  }

  const start = { worker, isRestoring: !edit, source: '', progress: 0 };
  return load(workbench, kind, draftId, start, attempt, (outcome) =>
    show(workbench, kind, draftId, outcome),
  );
}

/** Brings the open draft's files on screen up to date with storage. */
function refresh(workbench: Workbench, kind: StoredKind, draftId: string): Promise<void> {
  return inTurn(workbench, kind, draftId, async () => {
    if (!isOpen(workbench, draftId)) return;
    const [stored, current] = await storedFiles(workbench, kind, draftId);
    const shown = workbench.getState()[kind];
    const { stamp } = stored ?? NO_FILES;
    if (!isOpen(workbench, draftId) || stamp === shown.stamp) return;
    const reading = (shown.loaded || current.files.length > 0) && readAll(workbench, kind, draftId);
    // Noted at once, so that files that fail or are cancelled are not read again and again.
    change(workbench, kind, { stamp });
    if (reading) await reading;
  });
}

/** It goes on when another draft is opened. Returns whether the files were changed. */
export async function editFiles(
  workbench: Workbench,
  kind: StoredKind,
  draftId: string,
  edit: ListChange | Promise<ListChange>,
): Promise<boolean> {
  if (isOpen(workbench, draftId)) change(workbench, kind, { error: null });
  const read = (): Promise<boolean> => readAll(workbench, kind, draftId, edit);
  const isChanged = await inTurn(workbench, kind, draftId, read);
  // A Cancel may have come too late to stop the save.
  if (!isChanged) void refresh(workbench, kind, draftId);
  return isChanged;
}

/** A copy that outlives the file's place on the disk or in storage. The worker reports one that cannot be had. */
export async function inMemory(file: File): Promise<File> {
  try {
    return new File([await file.arrayBuffer()], file.name, file);
  } catch {
    return file;
  }
}

/** Removes some of the open draft's files, and offers to put them back at their `place`. */
export async function removeFiles(
  workbench: Workbench,
  kind: StoredKind,
  name: string,
  removed: File[],
  place?: Pick<ListChange, 'at' | 'choices'>,
): Promise<void> {
  const { id } = workbench.getState().draft;
  const copies = Promise.all(removed.map(inMemory));
  const edit = copies.then(() => ({ removed }));
  if (!(await editFiles(workbench, kind, id, edit))) return;
  const undo = { ...place, added: await copies };
  notify(workbench, {
    tone: 'info',
    message: say`Removed ${code(name)} from the ${KIND_NAMES[kind]}.`,
    action: { label: 'Undo', run: () => void editFiles(workbench, kind, id, undo) },
  });
}

export function copyFiles(
  workbench: Workbench,
  kind: StoredKind,
  fromId: string,
  toId: string,
): void {
  const copy = inTurn(workbench, kind, fromId, async () => {
    const [, { files, choices }] = await storedFiles(workbench, kind, fromId);
    return { added: files, choices };
  });
  void editFiles(workbench, kind, toId, copy);
}

/** Gives each draft its own list and logs, and follows other tabs. A new copy of a draft starts with that draft's. */
export function followFiles(workbench: Workbench): void {
  for (const kind of STORED_KINDS) {
    change(workbench, kind, { stamp: null });
    void refresh(workbench, kind, workbench.getState().draft.id);
    workbench.storage.otherTabs.listen((draftId) => void refresh(workbench, kind, draftId));
  }
  workbench.subscribe(({ draft, copyId, logs }, previous) => {
    if (draft.id === previous.draft.id) return;
    if (logs.loaded || logs.loading.has(previous.draft.id))
      workbench.setState({ lastLogsId: previous.draft.id });
    if (draft.id === copyId) workbench.setState({ copyId: null });
    for (const kind of STORED_KINDS) {
      change(workbench, kind, { stamp: null, error: null });
      if (draft.id === copyId) copyFiles(workbench, kind, previous.draft.id, draft.id);
      else {
        showLoaded(workbench, kind, null);
        void refresh(workbench, kind, draft.id);
      }
    }
  });
}
