import { beforeEach, expect, test } from 'vitest';
import { checkMySite } from '../../../src/app/commands/check-site.ts';
import { startEmpty } from '../../../src/app/commands/drafts.ts';
import { liveFileIn, noteAnswer } from '../../../src/app/commands/live-file.ts';
import { openFiles } from '../../../src/app/commands/open-file.ts';
import { openLink } from '../../../src/app/commands/open-link.ts';
import { findDraft, openDraft, undeletedDrafts } from '../../../src/app/state/drafts.ts';
import { workerFor } from '../../../src/app/state/jobs.ts';
import { liveSiteOf } from '../../../src/app/state/live-site.ts';
import { snapshotOf } from '../../../src/app/state/snapshot.ts';
import { fetchRobotsTxt } from '../../../src/core/evidence/site/fetch-robots.ts';
import { CLOSED } from '../../support/audit.ts';
import { fixture } from '../../support/fixtures.ts';
import { said } from '../../support/judge.ts';
import { sitemap } from '../../support/servers.ts';
import { createProfile } from '../../support/workbench.ts';

const [A, B, C] = ['a', 'b', 'c'].map((name) => `User-agent: *\nDisallow: /${name}/\n`);

let profile, tab, served, held;
beforeEach(async () => {
  profile = createProfile();
  tab = await profile.openTab();
  served = { '/robots.txt': A, '/': '<p>Home' };
  held = {};
});

async function fetcher({ url }) {
  const { pathname } = new URL(url);
  await held[pathname];
  const content = served[pathname] ?? 404;
  if (content.failure || content.status)
    return { finalUrl: url, body: Buffer.from(''), ...content };
  const [status, text] = typeof content === 'number' ? [content, ''] : [200, content];
  return { status, finalUrl: url, headers: {}, body: Buffer.from(text), isCut: false };
}
function hold(path) {
  let release;
  held[path] = new Promise((resolve) => (release = resolve));
  return release;
}
const start = (site = 'shop.example', options = {}) =>
  checkMySite(tab, site, { route: { fetcher }, ...options });
const check = async (...input) => (await start(...input)).finished;
const draft = () => tab.getState().draft;
const notice = () => said(tab.getState().notice.message);
const files = () => tab.getState().list.loaded?.files.map(({ name }) => name);
const unread = () => snapshotOf(tab.getState()).unread.site;

test('a later check keeps the edits, and replaces the baseline and the first check', async () => {
  await check();
  tab.editor.replaceAll(B);
  startEmpty(tab);
  served['/robots.txt'] = C;
  await check();
  expect(draft()).toMatchObject({ text: B, baseline: { text: C, isLive: true } });
  expect(files()).toEqual(['Check of shop.example']);
  expect(undeletedDrafts(tab.getState())).toHaveLength(2);

  served['/robots.txt'] = B;
  await check();
  await expect.poll(notice).toContain('Upload confirmed');
});

test('a draft with no edits follows the live file, and that can be undone', async () => {
  await check();
  served['/robots.txt'] = B;
  await check();
  expect([draft().text, draft().baseline.text]).toEqual([B, B]);
  tab.editor.undo();
  expect(draft().text).toBe(A);
});

test('a refusal is not called a change of the file', async () => {
  await check();
  served['/robots.txt'] = 403;
  await check();
  expect(notice()).toContain('status 403');
  expect(draft().text).toBe(A);
});

test('a check goes to the draft that it began for', async () => {
  const release = hold('/');
  const { draftId, finished } = await start();
  expect(unread()).toBe('reading');
  startEmpty(tab);
  expect(unread()).toBeUndefined();
  release();
  await finished;
  expect(files()).toBeUndefined();
  openDraft(tab, findDraft(tab.getState(), draftId));
  await expect.poll(files).toEqual(['Check of shop.example']);
});

test('a switch of draft before the file arrives ends the check', async () => {
  const release = hold('/robots.txt');
  const started = start();
  startEmpty(tab);
  release();
  expect(await started).toBeNull();
  expect(draft()).toMatchObject({ text: '', site: undefined });
});

test('a cancelled check stores nothing', async () => {
  const release = hold('/');
  const { finished } = await start();
  liveSiteOf(tab.getState()).run.abort();
  release();
  expect(await finished).toBeNull();
  expect([unread().failure, files()]).toEqual([expect.stringContaining('not finished'), undefined]);
});

test('a site that has stopped answering is no all-clear', async () => {
  await check();
  served['/robots.txt'] = { failure: 'No answer.', cause: 'site' };
  await expect(start()).rejects.toThrow('No answer.');
  expect(said(unread().failure)).toContain('could not be checked');
});

test('the empty draft of a site that was down takes its file later', async () => {
  served['/robots.txt'] = 503;
  await check();
  expect(draft()).toMatchObject({ text: '', baseline: { isLive: false } });
  served['/robots.txt'] = A;
  await check();
  expect(draft()).toMatchObject({ text: A, baseline: { text: A, isLive: true } });
});

test('a pasted draft is compared with the site that the user names for it', async () => {
  tab.editor.replaceAll(B);
  await check('shop.example', { isForOpenDraft: true });
  expect(draft()).toMatchObject({ text: B, site: 'https://shop.example', baseline: { text: A } });
  await check('other.example', { isForOpenDraft: true });
  expect(draft()).toMatchObject({ text: A, site: 'https://other.example' });
});

test('a link that only claims to come from a site changes none of its drafts', async () => {
  const link = fixture('bookmarklet-v1.txt').trim();
  await openLink(tab, link);
  const first = draft();
  await openLink(tab, link);
  expect(draft().id).not.toBe(first.id);
  expect(findDraft(tab.getState(), first.id)).toEqual(first);
});

const problems = async () =>
  (
    await workerFor(tab, tab.getState().list.loaded).run((jobs) =>
      jobs.audit(snapshotOf(tab.getState())),
    )
  ).problems.map(({ code }) => code);

test('a challenge is never taken for the file', async () => {
  await check();
  served['/robots.txt'] = { status: 202, headers: { 'x-amzn-waf-action': 'challenge' } };
  await check();
  expect(draft()).toMatchObject({ text: A, baseline: { text: A } });
  expect(await problems()).toEqual(['not-checked']);
});

test('a sitemap that fails once keeps its URLs', async () => {
  Object.assign(served, { '/sitemap.xml': sitemap(['https://shop.example/a/1']), '/a/1': '<p>A' });
  await check();
  served['/sitemap.xml'] = 500;
  await check();
  expect(await problems()).toContain('protected-url-blocked');
  expect(files()).toEqual(['Check of shop.example']);
});

test('an empty draft gets the rules of a file that is in a folder', async () => {
  served = {
    '/': { status: 302, headers: { location: '/shop/' } },
    '/shop/': '<p>Shop',
    '/shop/robots.txt': B,
  };
  await check();
  expect([draft().text, (await problems())[0]]).toEqual([B, 'robots-not-at-root']);
});

test('the check of an upload updates the one live state', async () => {
  const site = 'https://shop.example';
  const upload = async (file) => {
    served['/robots.txt'] = file;
    const response = await fetchRobotsTxt(fetcher, `${site}/robots.txt`);
    noteAnswer(tab, site, file === 503 ? { response } : liveFileIn(response));
    return (await problems()).filter((code) => code !== 'robots-content-type');
  };
  served['/robots.txt'] = CLOSED;
  await check();
  tab.editor.replaceAll(A);
  expect(await problems()).toContain('live-site-closed');
  expect(await upload(A)).toEqual([]);
  expect(await upload(503)).toEqual(['robots-status']);
  expect(await upload(CLOSED)).toEqual(['live-site-closed']);
  expect(draft().text).toBe(A);
});

test('a case file of version 1 carries its site check, and names what stayed behind', async () => {
  await openFiles(tab, [new File([fixture('case-v1-site-check.json')], 'case.json')]);
  await expect.poll(files).toEqual(['Check of www.shop.example']);
  expect(await problems()).toContain('crawler-refused');
  await expect
    .poll(() => snapshotOf(tab.getState()).unread.list?.failure)
    .toContain('URL list did not come');
});

test('a bookmarklet that is cut off says that it read no page', async () => {
  await openLink(tab, fixture('bookmarklet-v1.txt').trim());
  expect(unread().failure).toContain('no sitemap or page');
});
