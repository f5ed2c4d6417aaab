import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { startEmpty } from '../../../src/app/commands/drafts.ts';
import { sortFiles } from '../../../src/app/commands/open-file.ts';
import { addListText } from '../../../src/app/commands/url-list.ts';
import { fixture } from '../../support/fixtures.ts';
import { combined } from '../../support/logs.ts';
import { createProfile } from '../../support/workbench.ts';

let profile, workbench;
beforeEach(async () => {
  profile = createProfile();
  workbench = await profile.openTab();
  workbench.editor.replaceAll('User-agent: *\nDisallow: /cart\n');
  await profile.wait();
});

const contentsIn = (tab) => tab.getState().list.loaded?.contents;

test('version 1 of a stored list opens whole', async () => {
  const { files, ...record } = JSON.parse(fixture('list-v1.json'));
  const stored = {
    ...record,
    files: files.map(({ name, content }) => ({ name, content: new Blob([content]) })),
  };
  await (
    await openDB('robots-workbench-lists')
  ).put('lists', stored, workbench.getState().draft.id);
  const other = await profile.openTab();
  await expect.poll(() => contentsIn(other)).toMatchObject({ size: 2, weightLabel: 'Impressions' });
});

test('a list that storage will not take still works, and says so', async () => {
  vi.spyOn(workbench.storage.lists, 'save').mockRejectedValue(
    new DOMException('Full', 'QuotaExceededError'),
  );
  addListText(workbench, '/a\n/b');
  await expect
    .poll(() => workbench.getState().list.unsaved.has(workbench.getState().draft.id))
    .toBe(true);
  expect(contentsIn(workbench).size).toBe(2);
});

test('dropped files go where their content belongs, and leave the draft alone', async () => {
  const { text } = workbench.getState().draft;
  const files = {
    access_log: combined('/cart'),
    sitemap: '<urlset><url><loc>https://a.test/a</loc></url></urlset>',
    'access_log.1': '',
  };
  await sortFiles(
    workbench,
    Object.entries(files).map(([name, content]) => new File([content], name)),
    'dropped',
  );
  await expect.poll(() => contentsIn(workbench)?.size).toBe(1);
  await expect.poll(() => workbench.getState().logs.loaded?.contents.logs[0].account.lines).toBe(1);
  expect(workbench.getState().draft.text).toBe(text);
  startEmpty(workbench);
  expect([workbench.getState().logs.loaded, contentsIn(workbench)]).toEqual([null, undefined]);
});
