import { beforeEach, expect, test } from 'vitest';
import { setSite } from '../../../src/app/commands/baseline.ts';
import { acceptDraft, duplicateDraft } from '../../../src/app/commands/drafts.ts';
import { openLiveFile, takeLiveFile } from '../../../src/app/commands/live-file.ts';
import { openFiles } from '../../../src/app/commands/open-file.ts';
import { openLink } from '../../../src/app/commands/open-link.ts';
import { addListText } from '../../../src/app/commands/url-list.ts';
import { findDraft, openDraft } from '../../../src/app/state/drafts.ts';
import { hostDraftsOf } from '../../../src/app/state/hosts.ts';
import { writeCase } from '../../../src/core/documents/stored/case-file.ts';
import { packLink } from '../../../src/core/documents/stored/link.ts';
import { createProfile } from '../../support/workbench.ts';

const OWN = 'User-agent: *\nDisallow: /own\n';
const SENT = 'User-agent: *\nDisallow: /\n';
const site = 'https://blog.a.example';

let profile, tab, own;
beforeEach(async () => {
  profile = createProfile();
  tab = await profile.openTab();
  setSite(tab, 'www.a.example');
  addListText(tab, 'https://www.a.example/1\nhttps://blog.a.example/2');
  own = tab.getState().draft;
});

async function blogFileIn(workbench) {
  openDraft(workbench, findDraft(workbench.getState(), own.id));
  await expect.poll(() => workbench.getState().list.loaded).not.toBeNull();
  const state = workbench.getState();
  return hostDraftsOf(state, state.list.loaded).others.get('blog.a.example')?.text;
}

test.each([
  ['link', async (json) => openLink(tab, await packLink(json))],
  ['case file', (json) => openFiles(tab, [new File([json], 'a.json')])],
])('a %s is no host’s file until the user says so', async (_, receive) => {
  const { json } = writeCase({ ...own, site, text: SENT });
  await receive(json);
  expect(tab.getState().draft.text).toBe(SENT);
  expect(await blogFileIn(tab)).toBeUndefined();

  openLiveFile(tab, { site, text: OWN, tone: 'info', message: '' }, 'other-draft');
  await profile.wait();
  await receive(json);
  const { id } = tab.getState().draft;
  tab.editor.replaceAll(`${SENT}#`);
  duplicateDraft(tab);
  await profile.wait();
  expect(await blogFileIn(await profile.openTab())).toBe(OWN);

  acceptDraft(tab, id);
  expect(await blogFileIn(tab)).toBe(`${SENT}#`);
});

test('checking a site goes to the user’s own draft, and not to one that was shared', async () => {
  await openLink(
    tab,
    await packLink(writeCase({ ...own, site: 'https://www.a.example', text: SENT }).json),
  );
  takeLiveFile(tab, { site: 'https://www.a.example', text: OWN, tone: 'info', message: '' }, {});
  expect(tab.getState().draft.isReceived).toBeFalsy();
  expect(tab.getState().draft.text).not.toBe(SENT);
});
