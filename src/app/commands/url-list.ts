import { MAX_LIST_BYTES, MAX_SITEMAP_BYTES } from '../../core/base/limits.ts';
import { code, explanationOf, say } from '../../core/base/text/message.ts';
import { count, formatNumber } from '../../core/base/text/words.ts';
import type { ColumnChoice } from '../../core/evidence/lists/choice.ts';
import { PASTED, type Query } from '../../core/evidence/lists/query.ts';
import type { SourceReport } from '../../core/evidence/lists/read.ts';
import { isSitemapUrl, unreadSitemapsIn } from '../../core/evidence/lists/sitemap-names.ts';
import type { Row } from '../../core/evidence/lists/view.ts';
import { originOf } from '../../core/robots/match/site.ts';
import { hostOf } from '../../core/robots/match/url.ts';
import { isFullUrl } from '../../core/robots/syntax/field-values.ts';
import { parse } from '../../core/robots/syntax/parse.ts';
import { routeTo } from '../fetch/route.ts';
import { splitUrls } from '../state/answer.ts';
import { changeDraft, findDraft, keepDraft, openDraft } from '../state/drafts.ts';
import { isExample, NO_ORIGINAL } from '../state/example.ts';
import { hostDraftsOf } from '../state/hosts.ts';
import type { ListView } from '../state/list-jobs.ts';
import { fail, inform, notify, warn } from '../state/notices.ts';
import type { Workbench } from '../state/workbench.ts';
import { editFiles, inMemory, removeFiles } from './file-sync.ts';
import { cancelLoading, change } from './loading.ts';
import { askAbout, showConsole, showTab } from './view.ts';

/** Below the header. */
const EXCEL_ROWS = 1_048_575;
const MAX_ROWS_IN_VIEW = 20;

export function cancelList(workbench: Workbench): void {
  cancelLoading(workbench, 'list', workbench.getState().draft.id);
}

export function addListFiles(workbench: Workbench, files: File[]): void {
  showTab(workbench, 'urlList');
  // One that is too large is not copied, and the worker refuses it.
  const copies = files.map(async (file) => (file.size > MAX_LIST_BYTES ? file : inMemory(file)));
  const edit = Promise.all(copies).then((added) => ({ added }));
  const id = keepDraft(workbench);
  const sizeBefore = workbench.getState().list.loaded?.contents.size ?? 0;
  const before = new Set(
    workbench.getState().list.loaded?.contents.sources.map(({ name }) => name),
  );
  void editFiles(workbench, 'list', id, edit).then((isAdded) => {
    const { draft, list } = workbench.getState();
    const added =
      isAdded && draft.id === id
        ? list.loaded?.contents.sources.filter(({ name }) => !before.has(name))
        : [];
    if (added?.some(({ console }) => console && console.reason !== 'other'))
      showConsoleExport(workbench);
    // They would be out of sight at the end of a long list.
    else if (
      added?.[0]?.name.startsWith(PASTED) &&
      sizeBefore > MAX_ROWS_IN_VIEW &&
      list.loaded?.contents.hasPasted
    )
      setQuery(workbench, { filter: 'pasted', search: '' });
  });
}

/** The example's rules say nothing of the user's URLs, so it makes way for their site's file. */
function showConsoleExport(workbench: Workbench): void {
  const { draft, list } = workbench.getState();
  const [host] = list.loaded?.contents.hosts ?? [];
  if (isExample(draft) && host) {
    const site = list.loaded?.contents.mainSite ?? host;
    changeDraft(workbench, {
      file: parse(''),
      baseline: NO_ORIGINAL,
      name: host,
      site: originOf(site),
      url: `${site}/`,
    });
    openDraft(workbench, workbench.getState().draft);
  }
  showConsole(workbench);
}

const MAX_LOADED_SITEMAPS = 100;

/** Fetches sitemaps into the list, and those that they list in turn. Returns those that failed. Only a user's own action may call it. */
export async function loadSitemaps(workbench: Workbench, urls: string[]): Promise<string[]> {
  const id = keepDraft(workbench);
  const { fetcher } = await routeTo(new URL(urls[0] ?? '').origin, new AbortController().signal);
  const tried = new Set<string>();
  const failed: string[] = [];
  inform(workbench, 'Loading the sitemap…');
  for (let next = urls; next.length > 0;) {
    const added: File[] = [];
    for (const url of next) {
      tried.add(url);
      const answer = await fetcher({ url, maxBytes: MAX_SITEMAP_BYTES, followsRedirects: true });
      if ('failure' in answer || answer.status !== 200 || answer.isCut) failed.push(url);
      else added.push(new File([answer.body as BlobPart], url));
    }
    if (added.length === 0 || !(await editFiles(workbench, 'list', id, { added }))) break;
    const { loaded } = workbench.getState().list;
    const unread = loaded?.draftId === id ? [...unreadSitemapsIn(loaded.contents.sources)] : [];
    next = unread
      .filter((url) => isFullUrl(url) && !tried.has(url))
      .slice(0, Math.max(0, MAX_LOADED_SITEMAPS - tried.size));
  }
  if (failed.length === 0) notify(workbench, null);
  else
    warn(
      workbench,
      `${count(failed.length, 'sitemap')} could not be loaded. Open ${failed.length === 1 ? 'its' : 'each'} link in the URL list, and paste what it shows.`,
    );
  return failed;
}

/** Sitemaps' addresses are loaded. Returns those of them that could not be. */
export async function addListText(
  workbench: Workbench,
  text: string,
  name = PASTED,
): Promise<string[]> {
  const urls = splitUrls(text.slice(0, 100_000));
  if (urls.length > 0 && urls.every(isSitemapUrl))
    return (await loadSitemaps(workbench, urls)).filter((url) => urls.includes(url));
  addListFiles(workbench, [new File([text], name)]);
  return [];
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
