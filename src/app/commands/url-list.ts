import type { ColumnChoice } from '../../core/lists/choice.ts';
import { checkListSize } from '../../core/lists/limits.ts';
import type { Query } from '../../core/lists/query.ts';
import type { Row } from '../../core/lists/view.ts';
import { hostOf } from '../../core/match/url.ts';
import { code, explanationOf, say } from '../../core/text/message.ts';
import { formatNumber } from '../../core/text/words.ts';
import { hasFile } from '../persistence/list-change.ts';
import { findDraft, keepDraft, openDraft } from '../state/drafts.ts';
import { hostDraftsOf } from '../state/hosts.ts';
import type { ListView } from '../state/list-jobs.ts';
import { fail, notify } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { editFiles } from './file-sync.ts';
import { cancelLoading, change } from './loading.ts';
import { askAbout, showTab } from './view.ts';

/** Below the header. */
const EXCEL_ROWS = 1_048_575;

export function cancelList(workbench: Workbench): void {
  cancelLoading(workbench, 'list', workbench.getState().draft.id);
}

/** A copy that outlives the file's place on the disk or in storage. The worker reports one that cannot be had. */
async function inMemory(file: File): Promise<File> {
  try {
    checkListSize(file.name, file.size);
    return new File([await file.arrayBuffer()], file.name);
  } catch {
    return file;
  }
}

export function addListFiles(workbench: Workbench, added: File[]): void {
  showTab(workbench, 'urlList');
  readListFiles(workbench, added);
}

export function readListFiles(workbench: Workbench, files: File[]): void {
  const edit = Promise.all(files.map(inMemory)).then((added) => ({ added }));
  void editFiles(workbench, 'list', keepDraft(workbench), edit);
}

export function addListText(workbench: Workbench, text: string, name = 'Pasted text'): void {
  addListFiles(workbench, [new File([text], name)]);
}

export async function removeListFile(workbench: Workbench, index: number): Promise<void> {
  const { draft, list } = workbench.getState();
  const source = list.loaded?.contents.sources[index];
  if (!list.loaded || !source) return;
  const { files, choices } = list.loaded;
  const names = new Set([source.name, ...source.parts.map(({ name }) => name)]);
  const removed = files.filter(({ name }) => names.has(name));
  const copies = Promise.all(removed.map(inMemory));
  const edit = copies.then(() => ({ removed }));
  if (!(await editFiles(workbench, 'list', draft.id, edit))) return;
  const undo = {
    added: await copies,
    at: files.findIndex((file) => hasFile(removed, file)),
    choices: new Map([...choices].filter(([part]) => names.has(part))),
  };
  notify(workbench, {
    tone: 'info',
    message: say`Removed ${code(source.name)} from the URL list.`,
    action: { label: 'Undo', run: () => void editFiles(workbench, 'list', draft.id, undo) },
  });
}

export function chooseColumns(workbench: Workbench, part: string, choice: ColumnChoice): void {
  const choices = new Map([[part, choice]]);
  void editFiles(workbench, 'list', workbench.getState().draft.id, { choices });
}

export function setQuery(workbench: Workbench, changes: Partial<Query>): void {
  change(workbench, 'list', { query: { ...workbench.getState().list.query, ...changes } });
}

export async function exportRows(workbench: Workbench, view: ListView): Promise<void> {
  try {
    const csv = await view.loaded.worker.run((jobs) => jobs.exportCsv());
    workbench.device.saveFile('robots-verdicts.csv', csv, csv.type);
    if (view.shown <= EXCEL_ROWS) return;
    const message = `The file has every row, but Excel opens only its first ${formatNumber(EXCEL_ROWS)} URLs.`;
    notify(workbench, { tone: 'warning', message });
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}

/** A URL is only ever tested against the file of its own host. */
export function testListedUrl(workbench: Workbench, { url, site, isOwn }: Row): void {
  const state = workbench.getState();
  const { loaded } = state.list;
  if (isOwn || !loaded) return askAbout(workbench, { url });
  const host = code(hostOf(site));
  const other = hostDraftsOf(state, loaded).others.get(hostOf(site));
  if (!other) {
    const message = say`This URL was not tested, because there is no robots.txt here for ${host}. Load that host’s file first.`;
    return notify(workbench, { tone: 'warning', message });
  }
  openDraft(workbench, other);
  askAbout(workbench, { url, agent: state.draft.agent });
  function goBack(): void {
    const previous = findDraft(workbench.getState(), state.draft.id);
    if (previous) openDraft(workbench, previous);
  }
  notify(workbench, {
    tone: 'info',
    message: say`This is your draft for ${host}, because that host has a robots.txt of its own.`,
    action: { label: 'Go back', run: goBack },
  });
}
