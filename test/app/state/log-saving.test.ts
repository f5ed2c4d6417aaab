import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { deleteDraft, duplicateDraft } from '../../../src/app/commands/drafts.ts';
import { exportDraft } from '../../../src/app/commands/export-draft.ts';
import { addLogFiles, removeLogFile } from '../../../src/app/commands/logs.ts';
import { budgetJob } from '../../../src/app/state/log-jobs.ts';
import { snapshotOf } from '../../../src/app/state/snapshot.ts';
import { said } from '../../support/judge.ts';
import { combined, FIREFOX, GOOGLE } from '../../support/logs.ts';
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

const names = (workbench) => workbench.getState().logs.loaded?.files.map(({ name }) => name);
const stored = async () => (await tab.storage.logs.load(id)).files;
const add = (workbench, name, text = combined(`/${name}`)) =>
  addLogFiles(workbench, [new File([text], name)]);

test('totals come back with no address, and their errors stop a download at once', async () => {
  const refused = Array.from({ length: 40 }, (_, at) =>
    combined(`/${at}`).replace(' 200 ', ' 403 '),
  );
  await add(tab, 'a', refused.join('') + combined('/private', FIREFOX));
  const text = await new Blob(await stored()).text();
  for (const secret of [GOOGLE.address, FIREFOX.address, '/private'])
    expect(text).not.toContain(secret);
  const next = await profile.openTab();
  expect(snapshotOf(next.getState()).unread.logs).toBe('reading');
  await exportDraft(next, 'download');
  expect(said(next.getState().lastCheck.concerns)).toContain('403');
});

test('two tabs each add a log, a copy of the draft has both, and they go with the draft', async () => {
  profile.carriesNews = false;
  const other = await profile.openTab();
  await Promise.all([add(tab, 'a'), add(other, 'b')]);
  duplicateDraft(tab);
  const copyId = tab.getState().draft.id;
  await expect.poll(async () => (await tab.storage.logs.load(copyId)).files).toHaveLength(2);
  deleteDraft(tab, id);
  await profile.wait();
  await profile.wait(31 * 86_400_000);
  await profile.openTab();
  await expect.poll(stored).toEqual([]);
});

test('the same log counts once under any name, and a removal can be undone', async () => {
  await add(tab, 'a');
  await add(tab, 'a.1', combined('/a'));
  expect([names(tab), tab.getState().notice.message]).toEqual([
    ['a'],
    expect.stringContaining('already added a.'),
  ]);
  await add(tab, 'empty', '');
  await removeLogFile(tab, tab.getState().logs.loaded.files[0]);
  expect(names(tab)).toEqual(['empty']);
  tab.getState().notice.action.run();
  await expect.poll(() => names(tab)).toEqual(['empty', 'a']);
});

test('the word that a log was there already goes when another is added', async () => {
  await add(tab, 'a');
  await add(tab, 'a');
  expect(tab.getState().notice.message).toContain('already added a.');
  await add(tab, 'b');
  expect([names(tab), tab.getState().notice]).toEqual([['a', 'b'], null]);
});

test('with a full disk the logs are used, and marked as not saved', async () => {
  vi.spyOn(tab.storage.logs, 'save').mockRejectedValueOnce(new Error('Quota'));
  await add(tab, 'a');
  expect([names(tab), tab.getState().logs.unsaved.has(id), await stored()]).toEqual([
    ['a'],
    true,
    [],
  ]);
  await add(tab, 'b');
  expect([tab.getState().logs.unsaved.has(id), (await stored()).length]).toEqual([false, 2]);
});

test('totals of a later version are kept, and say so', async () => {
  const later = new File(['{"format":"robots-workbench-log-totals","version":99}'], 'later');
  await tab.storage.logs.save(id, { files: [later], choices: new Map() }, '');
  await add(tab, 'a');
  expect(tab.getState().logs.loaded.contents.logs[0].account.failure).toContain('newer version');
  expect(await (await stored())[0].text()).toBe(await later.text());
});

test('next week’s log is compared with the saved one, by whole days', async () => {
  const wholeDay = (path, day) =>
    ['00', '23'].map((hour) => combined(path, GOOGLE, day).replace(':07:', `:${hour}:`)).join('');
  await add(tab, 'a', wholeDay('/cart', 1) + wholeDay('/cart', 2));
  await add(tab, 'b', wholeDay('/', 9) + combined('/', GOOGLE, 10));
  const state = tab.getState();
  const input = budgetJob.inputOf(state, state.logs.loaded.contents.likeliestDay);
  const { periods, patterns } = await budgetJob.run(tab, ...input);
  expect(periods.map((days) => days.length)).toEqual([2, 1]);
  expect(patterns.map(({ label, periods }) => [label, periods])).toEqual([
    ['/cart', [4, 0]],
    ['/', [0, 2]],
  ]);
});
