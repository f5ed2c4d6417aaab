import { beforeEach, expect, test } from 'vitest';
import { compareWithVersion, setOwnLiveFile, setSite } from '../../../src/app/commands/baseline.ts';
import {
  restoreVersion,
  startFromTemplate,
  startFromText,
} from '../../../src/app/commands/drafts.ts';
import { exportDraft } from '../../../src/app/commands/export-draft.ts';
import { liveFileIn, openLiveFile, pastedLiveFile } from '../../../src/app/commands/live-file.ts';
import { openFiles } from '../../../src/app/commands/open-file.ts';
import { addListText } from '../../../src/app/commands/url-list.ts';
import { openDraft } from '../../../src/app/state/drafts.ts';
import { EXAMPLE } from '../../../src/app/state/example.ts';
import { historyOf } from '../../../src/app/state/history.ts';
import { changesJob } from '../../../src/app/state/jobs.ts';
import { readCase, writeCase } from '../../../src/core/documents/stored/case-file.ts';
import { isElsewhere, siteOf } from '../../../src/core/robots/match/site.ts';
import { said } from '../../support/judge.ts';
import { createProfile } from '../../support/workbench.ts';

const [A, B, C] = ['a', 'b', 'c'].map((name) => `User-agent: *\nDisallow: /${name}/\n`);
const SITE = 'https://shop.example';

let profile, workbench;
beforeEach(async () => {
  profile = createProfile();
  workbench = await profile.openTab();
});

const draft = () => workbench.getState().draft;
const open = (text) => openFiles(workbench, [new File([text], 'robots.txt')]);
const history = () => historyOf(workbench, draft().id);
const load = (text, use = 'draft', status = 200) =>
  openLiveFile(
    workbench,
    liveFileIn({ url: `${SITE}/robots.txt`, finalUrl: `${SITE}/robots.txt`, status, text }),
    use,
  );

test('the first file becomes the baseline, and a revised one leaves it', async () => {
  await open(A);
  await open(B);
  expect(draft()).toMatchObject({ text: B, baseline: { text: A } });
  restoreVersion(workbench, (await history())[0]);
  expect(draft()).toMatchObject({ text: A, baseline: { text: A } });
});

test('a wrong first file is no longer the baseline once the text before it is restored', async () => {
  workbench.editor.replaceAll(A);
  await open(B);
  restoreVersion(workbench, (await history())[0]);
  expect(draft()).toMatchObject({ text: A, baseline: { text: A } });
  expect(said(workbench.getState().notice.message)).toContain('now compared with it');
  workbench.editor.undo();
  expect(draft()).toMatchObject({ text: B, baseline: { text: B } });
});

test.each([
  ['from its start', A],
  ['under its heading', `${EXAMPLE.text.split('\n')[0]}\n${A}`],
])(
  'a file typed over the example %s is compared with an empty file, until Undo',
  async (_, text) => {
    workbench.editor.replaceAll(text);
    expect(draft().baseline).toEqual({ text: '', label: 'an empty file', isLive: false });
    const report = await changesJob.run(workbench, ...changesJob.inputOf(workbench.getState()));
    expect([report.risks, report.allowed.total, report.blocked.total]).toEqual([[], 0, 1]);
    workbench.editor.undo();
    expect(draft().baseline).toEqual(EXAMPLE.baseline);
  },
);

test('a small edit of the example is still compared with it', () => {
  workbench.editor.replaceAll(EXAMPLE.text.replace('/search/help', '/search/tips'));
  expect(draft().baseline).toEqual(EXAMPLE.baseline);
});

test('a stored file that was typed over the example opens with no original', () => {
  openDraft(workbench, { ...draft(), text: A, baseline: EXAMPLE.baseline });
  expect(draft()).toMatchObject({ text: A, baseline: { text: '' } });
});

test('a live file that is replaced can be had back, at once or from the history', async () => {
  load(A);
  workbench.editor.replaceAll(B);
  compareWithVersion(workbench, { at: 1, text: C });
  expect(await history()).toContainEqual(
    expect.objectContaining({ text: A, label: expect.stringContaining('Was compared with') }),
  );
  workbench.getState().notice.action.run();
  expect(draft().baseline).toMatchObject({ text: A, isLive: true });
});

test('a replaced baseline that is also the text reaches the history with the next key', async () => {
  await open(A);
  compareWithVersion(workbench, { at: 1, text: C });
  workbench.editor.replaceAll(`${A}#`);
  expect((await history())[0].text).toBe(A);
});

test('a template takes nothing of another site, and a file for the same site keeps its live one', () => {
  load(A);
  startFromText(workbench, 'Same', B, 'the file', SITE);
  expect(draft()).toMatchObject({ site: SITE, baseline: { text: A } });
  startFromTemplate(workbench, 'Other', C);
  expect(draft()).toMatchObject({ site: undefined, url: '/', baseline: { text: C } });
});

test('the site comes from a Sitemap line until it is loaded or set, and is saved and shared', async () => {
  const site = () => siteOf(draft(), workbench.getState().file);
  await open(
    'Sitemap: https://cdn.example/a\nSitemap: https://b.example/1\nSitemap: https://b.example/2',
  );
  expect(site()).toEqual({ origin: 'https://b.example', line: 2 });
  setSite(workbench, 'Shop.example/a');
  await profile.wait();
  expect((await profile.openTab()).getState().draft.site).toBe(SITE);
  expect(readCase('It', writeCase(draft()).json).site).toBe(SITE);
  expect(
    ['', 'shop.example', 'http://shop.example', 'www.shop.example'].map((other) =>
      isElsewhere(other, site()),
    ),
  ).toEqual([false, false, false, true]);
});

test('the last check holds back the example and lost clicks, and lets a good file through', async () => {
  const held = async () => {
    await exportDraft(workbench, 'download');
    return said(workbench.getState().lastCheck?.concerns ?? '');
  };
  expect(await held()).toContain('the example');
  await open(A);
  addListText(workbench, 'Page,Clicks\nhttps://shop.example/b/1,40\nhttps://shop.example/c/1,0\n');
  await expect.poll(() => workbench.getState().list.loaded).not.toBeNull();
  workbench.editor.replaceAll(B);
  expect(await held()).toContain('blocks 1 URL with 40 clicks');
  expect(profile.savedFiles).toEqual([]);
  workbench.editor.replaceAll(C);
  expect(await held()).toBe('');
  expect(profile.savedFiles).toEqual([{ name: 'robots.txt', content: C }]);
});

const PAGE = '<!DOCTYPE html>\n<title>404 Not Found</title>\n';

test.each([
  ['https://shop.example/robots.txt', 'a URL'],
  [' sitemap.example/robots.txt\n', 'a URL'],
  ['https://a.example/1\nhttps://a.example/2', 'a list of URLs'],
  [PAGE, 'a web page'],
  [`<html><pre>${A}</pre></html>`, 'a web page'],
  ['<h1>Not Found</h1>', 'a web page'],
  ['{"error": "not found"}', 'JSON'],
  ['404 Not Found\nnginx', 'an error page'],
  ['Page not found\nSitemap\nAllow cookies\nHost: shop.example', 'an error page'],
])('%j is refused as the baseline, as %s', async (text, cause) => {
  const { baseline } = draft();
  expect(() => setOwnLiveFile(workbench, text)).toThrow(cause);
  expect(() => pastedLiveFile(SITE, text)).toThrow(cause);
  expect(() => load(text, 'baseline')).toThrow(cause);
  compareWithVersion(workbench, { at: 1, text });
  expect(said(workbench.getState().notice.message)).toContain(cause);
  expect(draft().baseline).toEqual(baseline);
  await open(text);
  restoreVersion(workbench, { at: 0, text });
  expect(draft().baseline).toEqual({ text: '', label: 'an empty file', isLive: false });

  load(text);
  expect(draft()).toMatchObject({ text, baseline: { text: '', isLive: false } });
  expect(draft().baseline.label).toContain(cause);
  await open(A);
  expect(draft().baseline.text).toBe(A);
});

test.each([
  '',
  '# Nothing yet',
  'User-agent *\nDisallow /a',
  'User-agent: Bingbot\nCrawl-delay: 5',
  `<br />\n<b>Warning</b>: in functions.php\n${A}`,
])('%j can be a live file', (text) => {
  setOwnLiveFile(workbench, text);
  expect(draft().baseline).toMatchObject({ text, isLive: true });
});

test('a case whose baseline is a web page opens, with that page in its history', async () => {
  const baseline = { text: PAGE, label: 'the live file', isLive: true };
  const { json } = writeCase({ ...draft(), text: A, baseline });
  await openFiles(workbench, [new File([json], 'a.json')]);
  expect(draft()).toMatchObject({
    text: A,
    baseline: { text: '', label: 'an empty file, because the live file is a web page' },
  });
  expect(await history()).toMatchObject([{ text: PAGE }]);
});
