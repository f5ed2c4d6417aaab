import { MAX_LIST_BYTES } from '../../core/base/limits.ts';
import { code, explanationOf, say } from '../../core/base/text/message.ts';
import { formatNumber } from '../../core/base/text/words.ts';
import type { ColumnChoice } from '../../core/evidence/lists/choice.ts';
import type { Query } from '../../core/evidence/lists/query.ts';
import type { SourceReport } from '../../core/evidence/lists/read.ts';
import type { Row } from '../../core/evidence/lists/view.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import { findDraft, keepDraft, openDraft } from '../state/drafts.ts';
import { hostDraftsOf } from '../state/hosts.ts';
import type { ListView } from '../state/list-jobs.ts';
import { fail, notify, warn } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { editFiles, inMemory, removeFiles } from './file-sync.ts';
import { cancelLoading, change } from './loading.ts';
import { askAbout, showTab } from './view.ts';

/** Below the header. */
const EXCEL_ROWS = 1_048_575;

export function cancelList(workbench: Workbench): void {
  cancelLoading(workbench, 'list', workbench.getState().draft.id);
}

export function addListFiles(workbench: Workbench, files: File[]): void {
  showTab(workbench, 'urlList');
  // One that is too large is not copied, and the worker refuses it.
  const copies = files.map(async (file) => (file.size > MAX_LIST_BYTES ? file : inMemory(file)));
  const edit = Promise.all(copies).then((added) => ({ added }));
  void editFiles(workbench, 'list', keepDraft(workbench), edit);
}

export function addListText(workbench: Workbench, text: string, name = 'Pasted text'): void {
  addListFiles(workbench, [new File([text], name)]);
}

export async function removeListFile(workbench: Workbench, source: SourceReport): Promise<void> {
  const { loaded } = workbench.getState().list;
  if (!loaded) return;
  const { files, choices } = loaded;
  const names = new Set([source.name, ...source.parts.map(({ name }) => name)]);
  const removed = files.filter(({ name }) => names.has(name));
  await removeFiles(workbench, 'list', source.name, removed, {
    at: files.findIndex((file) => removed.includes(file)),
    choices: new Map([...choices].filter(([part]) => names.has(part))),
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
    warn(
      workbench,
      `The file has every row, but Excel opens only its first ${formatNumber(EXCEL_ROWS)} URLs.`,
    );
  } catch (error) {
    fail(workbench, explanationOf(error));
  }
}

/** A URL is only ever tested against the file of its own host. */
export function testListedUrl(workbench: Workbench, { url, site, isOwn, agent }: Row): void {
  const state = workbench.getState();
  const { loaded } = state.list;
  if (isOwn || !loaded) return askAbout(workbench, { url, agent: agent ?? state.draft.agent });
  const host = code(hostOf(site));
  const other = hostDraftsOf(state, loaded).others.get(hostOf(site));
  if (!other) {
    return warn(
      workbench,
      say`This URL was not tested, because there is no robots.txt here for ${host}. Load that host’s file first.`,
    );
  }
  openDraft(workbench, other);
  askAbout(workbench, { url, agent: agent ?? state.draft.agent });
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
