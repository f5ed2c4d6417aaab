import { strToU8, zipSync } from 'fflate';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { duplicateDraft, startEmpty } from '../../../src/app/commands/drafts.ts';
import { addLogFiles } from '../../../src/app/commands/logs.ts';
import {
  addListFiles,
  addListText,
  cancelList,
  chooseColumns,
  removeListFile,
} from '../../../src/app/commands/url-list.ts';
import { findDraft, openDraft } from '../../../src/app/state/drafts.ts';
import { said } from '../../support/judge.ts';
import { combined } from '../../support/logs.ts';
import { createProfile } from '../../support/workbench.ts';

let profile, tab, id;
beforeEach(async () => {
  profile = createProfile();
  tab = await profile.openTab();
  tab.editor.replaceAll('User-agent: *\nDisallow: /cart\n');
  id = tab.getState().draft.id;
  await profile.wait();
});
afterEach(() => vi.restoreAllMocks());

const shown = (workbench) =>
  workbench.getState().list.loaded?.contents.sources.map(({ name }) => name) ?? [];
const stored = async (draftId = id) =>
  (await tab.storage.lists.load(draftId)).files.map(({ name }) => name);
const goBack = () => openDraft(tab, findDraft(tab.getState(), id));

async function add(workbench, name, text = `/${name}`) {
  addListText(workbench, text, name);
  await expect.poll(() => shown(workbench)).toContain(name);
}

/** Holds up the next worker until the returned function is called. */
function holdNext(start) {
  let release;
  const promise = new Promise((resolve) => (release = resolve));
  const worker = tab.workers[start]();
  vi.spyOn(tab.workers, start).mockReturnValueOnce({
    ...worker,
    run: (job) => promise.then(() => worker.run(job)),
  });
  return release;
}

test.each([true, false])('two tabs each add a file, and both are kept (news: %s)', async (news) => {
  profile.carriesNews = news;
  const other = await profile.openTab();
  await add(tab, 'a');
  await add(other, 'b');
  expect([shown(other), await stored()]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
  await expect.poll(() => shown(tab)).toEqual(news ? ['a', 'b'] : ['a']);
});

test('a save that another tab overtakes goes on top of it, also under the same name', async () => {
  const other = await profile.openTab();
  const release = holdNext('startList');
  addListText(tab, '/slow', 'a');
  await profile.wait();
  await add(other, 'a');
  release();
  await expect.poll(stored).toEqual(['a', 'a 2']);
  await expect.poll(() => other.getState().list.loaded.contents.size).toBe(2);
});

test('a write without a stamp, as an earlier release makes it, is not overwritten', async () => {
  const database = await openDB('robots-workbench-lists');
  const write = (...names) =>
    database.put(
      'lists',
      {
        version: 1,
        files: names.map((name) => ({ name, content: new Blob([`/${name}`]) })),
        choices: [],
      },
      id,
    );
  await write('a');
  const release = holdNext('startList');
  addListText(tab, '/c', 'c');
  await profile.wait();
  await write('a', 'b');
  release();
  await expect.poll(stored).toEqual(['a', 'b', 'c']);
});

test('a list of a later release is left as it is', async () => {
  const database = await openDB('robots-workbench-lists');
  await database.put('lists', { version: 2 }, id);
  await add(tab, 'a');
  expect(tab.getState().list.unsaved.has(id)).toBe(true);
  expect(await database.get('lists', id)).toEqual({ version: 2 });
});

test('a file that has left the disk stays in the list', async () => {
  const file = new File(['/a'], 'a');
  addListFiles(tab, [file]);
  await expect.poll(() => shown(tab)).toEqual(['a']);
  file.arrayBuffer = () => Promise.reject(new DOMException('Gone', 'NotFoundError'));
  await add(tab, 'b');
  expect([shown(tab), await stored()]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});

test('a change that does not fit leaves the saved list, and is saved once it does', async () => {
  await add(tab, 'a');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await add(tab, 'big');
  expect([tab.getState().list.unsaved.has(id), await stored()]).toEqual([true, ['a']]);
  put.mockRestore();
  startEmpty(tab);
  goBack();
  await expect.poll(() => shown(tab)).toEqual(['a', 'big']);
  await add(tab, 'c');
  expect([tab.getState().list.unsaved.has(id), await stored()]).toEqual([false, ['a', 'big', 'c']]);
});

test('a file goes to its own draft when another is opened while it is read', async () => {
  await add(tab, 'a');
  const release = holdNext('startList');
  addListText(tab, '/b', 'b');
  await profile.wait();
  startEmpty(tab);
  await add(tab, 'other');
  release();
  await expect.poll(stored).toEqual(['a', 'b']);
  expect([shown(tab), await stored(tab.getState().draft.id)]).toEqual([['other'], ['other']]);
  goBack();
  await expect.poll(() => shown(tab)).toEqual(['a', 'b']);
});

test('a file that fails behind another draft is reported with its draft', async () => {
  addListText(tab, 'nothing of use', 'notes');
  startEmpty(tab);
  await expect
    .poll(() => said(tab.getState().notice?.message ?? ''))
    .toMatch(/“My draft”.*No URLs were found in notes/);
  expect(tab.getState().list.error).toBeNull();
});

test('a file added before the saved list is shown joins it, and a copy gets both', async () => {
  await add(tab, 'a');
  const other = await profile.openTab();
  addListText(other, '/b', 'b');
  duplicateDraft(other);
  await expect.poll(() => stored(other.getState().draft.id)).toEqual(['a', 'b']);
  expect(await stored()).toEqual(['a', 'b']);
});

test('Cancel, or a column with no URLs, leaves the list as it was', async () => {
  await add(tab, 'a', 'Page,Title\n/a,One\n/b,Two\n');
  await add(tab, 'b');
  const release = holdNext('startList');
  addListText(tab, '/c', 'c');
  await profile.wait();
  cancelList(tab);
  release();
  chooseColumns(tab, 'a', { url: '2' });
  await expect.poll(() => said(tab.getState().list.error ?? '')).toContain('list is unchanged');
  expect([shown(tab), await stored()]).toEqual([
    ['a', 'b'],
    ['a', 'b'],
  ]);
});

test('a removed file comes back in its place, with its columns', async () => {
  const weight = () => tab.getState().list.loaded.contents.weightLabel;
  await add(tab, 'a', 'Page,Impressions,Clicks\n/cart,90,3\n/a,10,4\n');
  await add(tab, 'b', 'Page,Views\n/b,9\n/c,1\n');
  chooseColumns(tab, 'a', { weight: '2' });
  await expect.poll(weight).toBe('Impressions');
  await removeListFile(tab, tab.getState().list.loaded.contents.sources[0]);
  expect([await stored(), weight()]).toEqual([['b'], 'Views']);
  tab.getState().notice.action.run();
  await expect.poll(weight).toBe('Impressions');
  expect(await stored()).toEqual(['a', 'b']);
});

test('an archive of logs, which is stored as its entries, is removed and restored whole', async () => {
  const zip = zipSync({ '1.log': strToU8(combined('/1')), '2.log': strToU8(combined('/2')) });
  addListFiles(tab, [new File([zip], 'logs.zip')]);
  await expect.poll(() => shown(tab)).toEqual(['logs.zip']);
  await removeListFile(tab, tab.getState().list.loaded.contents.sources[0]);
  expect(await stored()).toEqual([]);
  tab.getState().notice.action.run();
  await expect.poll(() => tab.getState().list.loaded?.contents.size).toBe(2);
});

const logNames = () => tab.getState().logs.loaded?.files.map(({ name }) => name);
const addLog = (name) => addLogFiles(tab, [new File([combined(`/${name}`)], name)]);

test('logs that are still being read do not join the next draft’s', async () => {
  const release = holdNext('startLogs');
  addLog('big.log');
  startEmpty(tab);
  addLog('small.log');
  await expect.poll(logNames).toEqual(['small.log']);
  release();
  await profile.wait();
  expect(logNames()).toEqual(['small.log']);
});

test('logs are read to the end for their own draft', async () => {
  const release = holdNext('startLogs');
  addLog('a.log');
  addLog('b.log');
  startEmpty(tab);
  release();
  await expect.poll(async () => (await tab.storage.logs.load(id)).files).toHaveLength(2);
  expect(logNames()).toBeUndefined();
  goBack();
  await expect.poll(logNames).toEqual(['a.log', 'b.log']);
});
