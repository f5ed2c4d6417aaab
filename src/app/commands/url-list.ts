import { proxy } from 'comlink';
import { InputError } from '../../core/formats/input-error.ts';
import type { ColumnChoice } from '../../core/lists/choice.ts';
import type { Query } from '../../core/lists/query.ts';
import { explanationOf, say, sentences } from '../../core/text/message.ts';
import { formatNumber, unusedName } from '../../core/text/words.ts';
import { NO_FILES } from '../persistence/list-store.ts';
import { changeDraft } from '../state/drafts.ts';
import type { ListView } from '../state/list-jobs.ts';
import { fail, notify } from '../state/notices.ts';
import { NO_LIST, type ListState, type LoadedList } from '../state/state.ts';
import type { Workbench } from '../state/workbench.ts';
import { showTab } from './view.ts';

/** Below the header. */
const EXCEL_ROWS = 1_048_575;

function changeList(workbench: Workbench, changes: Partial<ListState>): void {
  workbench.setState(({ list }) => ({ list: { ...list, ...changes } }));
}

export function cancelLoading(workbench: Workbench): void {
  const { loading } = workbench.getState().list;
  changeList(workbench, { loading: null, error: null });
  loading?.worker.stop();
}

function replaceList(workbench: Workbench, loaded: LoadedList | null): void {
  const previous = workbench.getState().list.loaded;
  changeList(workbench, { ...NO_LIST, loaded });
  previous?.worker.stop();
}

/** Stores the list in use as the open draft's. */
async function saveList(workbench: Workbench): Promise<void> {
  const {
    draft,
    isDraftKept,
    list: { loaded },
  } = workbench.getState();
  if (loaded && !isDraftKept) changeDraft(workbench, {});
  try {
    await workbench.storage.lists.save(
      draft.id,
      loaded ? { files: loaded.contents.storable, choices: loaded.choices } : NO_FILES,
    );
  } catch {
    if (loaded && workbench.getState().list.loaded === loaded)
      changeList(workbench, { isUnsaved: true });
  }
}

async function restoreList(workbench: Workbench): Promise<void> {
  const { id } = workbench.getState().draft;
  cancelLoading(workbench);
  replaceList(workbench, null);
  const stored = await workbench.storage.lists.load(id).catch(() => null);
  const {
    draft,
    list: { loaded, loading },
  } = workbench.getState();
  if (stored && draft.id === id && !loaded && !loading)
    await read(workbench, stored.files, stored.choices);
}

/** Gives each draft its own list. A new copy of a draft starts with that draft's. */
export function followLists(workbench: Workbench): void {
  void restoreList(workbench);
  workbench.subscribe(({ draft, copyId }, previous) => {
    if (draft.id === previous.draft.id) return;
    if (draft.id !== copyId) return void restoreList(workbench);
    workbench.setState({ copyId: null });
    void saveList(workbench);
  });
}

async function load(
  workbench: Workbench,
  files: File[],
  choices: LoadedList['choices'],
): Promise<void> {
  if (await read(workbench, files, choices)) await saveList(workbench);
}

/** The list in use stays until its successor has been read whole. Returns whether it was replaced. */
async function read(
  workbench: Workbench,
  files: File[],
  choices: LoadedList['choices'],
): Promise<boolean> {
  cancelLoading(workbench);
  if (files.length === 0) {
    replaceList(workbench, null);
    return true;
  }
  const worker = workbench.workers.startList();
  const isWanted = (): boolean => workbench.getState().list.loading?.worker === worker;
  const progress = (source: string, urls: number): void =>
    changeList(workbench, { loading: { worker, files, source, urls } });
  progress(files[0]?.name ?? '', 0);
  try {
    const contents = await worker.run((jobs) =>
      jobs.load(
        files,
        choices,
        proxy((source, urls) => isWanted() && progress(source, urls)),
      ),
    );
    if (!isWanted()) return false;
    const usable = files.filter((_, index) => !contents.unusable.has(index));
    const failures = sentences(...contents.unusable.values());
    const inUse = workbench.getState().list.loaded?.files ?? [];
    if (contents.unusable.size > 0 && usable.every((file) => inUse.includes(file)))
      throw new InputError(failures);
    replaceList(workbench, { worker, files: usable, choices, contents });
    if (contents.unusable.size > 0)
      changeList(workbench, { error: say`${failures} The other files were read.` });
    return true;
  } catch (error) {
    const { loaded } = workbench.getState().list;
    if (isWanted())
      changeList(workbench, {
        loading: null,
        error: sentences(explanationOf(error), loaded && 'Your list is unchanged.'),
      });
    worker.stop();
    return false;
  }
}

export function addListFiles(workbench: Workbench, added: File[]): void {
  showTab(workbench, 'URL list');
  readListFiles(workbench, added);
}

/** Exports often share a name, so a second of that name gets a number. */
export function readListFiles(workbench: Workbench, added: File[]): void {
  const { loaded, loading } = workbench.getState().list;
  const files = [...((loading ?? loaded)?.files ?? [])];
  for (const file of added) {
    const name = unusedName(file.name, files);
    files.push(name === file.name ? file : new File([file], name));
  }
  void load(workbench, files, new Map(loaded?.choices));
}

export function addListText(workbench: Workbench, text: string, name = 'Pasted text'): void {
  addListFiles(workbench, [new File([text], name)]);
}

export function removeListFile(workbench: Workbench, index: number): void {
  const { loaded } = workbench.getState().list;
  if (loaded) void load(workbench, loaded.files.toSpliced(index, 1), loaded.choices);
}

export function chooseColumns(workbench: Workbench, part: string, choice: ColumnChoice): void {
  const { loaded } = workbench.getState().list;
  if (!loaded) return;
  const choices = new Map(loaded.choices).set(part, { ...loaded.choices.get(part), ...choice });
  void load(workbench, loaded.files, choices);
}

export function setQuery(workbench: Workbench, changes: Partial<Query>): void {
  changeList(workbench, { query: { ...workbench.getState().list.query, ...changes } });
}

export async function exportRows(workbench: Workbench, view: ListView): Promise<void> {
  try {
    const csv = await view.loaded.worker.run((jobs) => jobs.exportCsv());
    workbench.device.saveFile('robots-verdicts.csv', csv, csv.type);
    if (view.shown <= EXCEL_ROWS) return;
    const message = `The file is whole, but Excel opens only its first ${formatNumber(EXCEL_ROWS)} URLs.`;
    notify(workbench, { tone: 'warning', message });
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}
