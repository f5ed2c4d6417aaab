import { fixture, STORED } from '../support/fixtures.ts';
import { expect, test, workbench } from './fixtures.ts';

async function newTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return workbench(page);
}

/** Runs on a file of the same origin, so that the page meets the data when it starts. */
async function plant(page, site, { local = {}, drafts = [], history = [] }) {
  await page.goto(`${site.url}robots.txt`);
  await page.evaluate(
    (data) =>
      new Promise((resolve) => {
        Object.assign(localStorage, data.local);
        const request = indexedDB.open('robots-workbench', 1);
        request.onupgradeneeded = () => {
          const stores = [
            request.result.createObjectStore('drafts', { keyPath: 'id' }),
            request.result.createObjectStore('history'),
          ];
          for (const draft of data.drafts) stores[0].put(draft);
          for (const version of data.history) stores[1].put(version, ['fixture', version.at]);
        };
        request.onsuccess = resolve;
      }).then(() => null),
    { local, drafts, history },
  );
  await page.goto(site.url);
  return workbench(page);
}

test('a reload right after a keystroke loses nothing', async ({ app, page }) => {
  await app.ask('FooBot', '/last');
  await app.editor.fill('User-agent: FooBot\nDisallow: /las');
  await page.keyboard.press('t');
  await page.reload();
  await expect(app.agent).toHaveValue('FooBot');
  await expect(app.url).toHaveValue('/last');
  await expect(app.decidingLine).toHaveText('Disallow: /last');
});

test('nor does closing the tab', async ({ app, page, context, site }) => {
  await app.append('# last word');
  await page.keyboard.press('s');
  await page.close();
  await expect((await newTab(context, site.url)).editor).toContainText('# last words');
});

test('nor does closing the tab on a file of a megabyte', async ({ app, page, context, site }) => {
  await app.open(`User-agent: *\n${'Disallow: /some/long/path\n'.repeat(40_000)}`);
  await app.editor.press('ControlOrMeta+Home');
  await page.keyboard.press('#');
  await page.close();
  await expect((await newTab(context, site.url)).editor).toContainText('#User-agent: *');
});

test('two tabs on one draft follow each other', async ({ app, context, site }) => {
  await app.editor.fill('# one');
  await app.page.reload();
  const other = await newTab(context, site.url);
  await other.append(' two');
  await expect(app.editor).toHaveText('# one two');
  await app.append(' three');
  await expect(other.editor).toHaveText('# one two three');
});

test('an open Tidy preview takes in what another tab adds', async ({ app, context, site }) => {
  await app.editor.fill('User-agent: *\nDisallow: /a\nDisallow: /a/b\n');
  await app.page.reload();
  await app.button('Tidy').click();
  await expect(app.dialog).toContainText('from 3 lines to 2');
  await (await newTab(context, site.url)).append('Disallow: /other');
  await expect(app.dialog).toContainText('from 4 lines');
  await app.button('Apply').click();
  expect(await app.text()).toBe('User-agent: *\nDisallow: /a\nDisallow: /other\n');
});

test('when two tabs clash, both texts are kept', async ({ app, context, site }) => {
  // As if each typed before the other's news arrived.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await app.editor.fill('# start');
  await app.page.reload();
  const other = await newTab(context, site.url);
  await other.append(' by the other');
  await other.page.reload();
  await expect(other.editor).toHaveText('# start by the other');
  await app.append(' by this');
  await expect(app.notice).toContainText('Both are kept');
  await app.page.reload();
  await expect(app.editor).toHaveText('# start by this');
  await app.switchTo('My draft');
  await expect(app.editor).toHaveText('# start by the other');
});

test('a text that was opened over can be restored, or be the baseline, after a reload', async ({
  app,
  page,
}) => {
  await app.editor.fill('User-agent: *\nDisallow: /mine');
  await app.open('# theirs');
  await page.reload();
  await app.drafts.click();
  await app.button('Compare with this').first().click();
  await expect(app.panel).toContainText('AllowedURLs that start with /mine');
  await app.drafts.click();
  await app.button('Restore').first().click();
  await expect(app.editor).toContainText('/mine');
});

test('a text is kept when a similar one is pasted over it', async ({ app, page }) => {
  await app.editor.fill('User-agent: *\nDisallow: /a');
  await app.append('b');
  await app.append('/mine');
  await app.pasteOverAll('User-agent: *\nDisallow: /ab/else');
  await page.reload();
  await app.drafts.click();
  await app.button('Restore').first().click();
  await expect(app.editor).toContainText('/ab/mine');
});

test('a template is a new draft, and a delete can be undone even after a reload', async ({
  app,
  page,
}) => {
  await app.editor.fill('# mine');
  await app.pick('New', 'Templates');
  await app.dialog.getByLabel('Block all (staging)').check();
  await app.button('Use this template').click();
  await expect(app.editor).toContainText('Disallow: /');
  await app.editor.press('ControlOrMeta+z');
  await expect(app.editor).toContainText('Disallow: /');

  await app.drafts.click();
  await app.button('Delete My draft').click();
  await expect(app.button('Undo the deletion of My draft')).toBeVisible();
  await page.reload();
  await app.drafts.click();
  await app.dialog.getByText('Deleted drafts').click();
  await app.button('Undo the deletion of My draft').click();
  await app.button('My draft').click();
  await expect(app.editor).toHaveText('# mine');
});

const { draft, history } = JSON.parse(fixture('draft-v2.json'));
const FORMATS = {
  'version 1': [{ local: { 'robots-workbench.draft': fixture('draft-v1.json') } }, []],
  'version 2': [{ drafts: [draft], history }, history],
  'a version 2 journal': [
    { local: { 'robots-workbench.journal.1-2-3': fixture('journal-v2.json') } },
    history,
  ],
};
for (const [name, [data, versions]] of Object.entries(FORMATS)) {
  test(`a draft in ${name} opens whole`, async ({ page, site }) => {
    const app = await plant(page, site, data);
    await expect(app.verdict).toHaveText(/^Blocked by line 3/);
    await page.reload();
    await app.drafts.click();
    await expect(
      app.dialog.getByRole('list', { name: 'Drafts' }).getByRole('listitem'),
    ).toHaveCount(1);
    expect(JSON.parse((await app.download('Save case file')).text)).toMatchObject({
      ...STORED,
      history: versions,
    });
  });
}

test('unreadable records are set aside, and outlast later saves', async ({ page, site }) => {
  const newer = { ...draft, version: 3 };
  const app = await plant(page, site, {
    drafts: [newer],
    local: { 'robots-workbench.draft': '{"version":1,"te' },
  });
  await expect(app.alert).toContainText('2 saved drafts could not be read');
  await app.append('# more');
  await page.reload();
  await app.drafts.click();
  const buttons = app.button('Download its data');
  expect((await app.download(buttons.first())).text).toBe('{"version":1,"te');
  expect(JSON.parse((await app.download(buttons.last())).text)).toEqual(newer);
});

test('with storage full the page says so, and keeps its drafts in memory', async ({
  app,
  page,
}) => {
  await app.editor.waitFor();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.editor.fill('# mine');
  await expect(page.getByText(/^Not saving/)).toBeVisible();
  await app.pick('New', 'Empty file');
  await app.switchTo('My draft');
  await expect(app.editor).toHaveText('# mine');
});

test('with storage blocked the page works and says that it is not saving', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto(site.url);
  const app = workbench(page);
  await app.url.fill('/cart');
  await expect(app.verdict).toHaveText(/^Blocked by line 3/);
  await expect(page.getByText(/^Not saving/)).toBeVisible();
});

test('a draft that another tab deletes says so, and a name of spaces can be clicked', async ({
  app,
  context,
  site,
}) => {
  await app.append('# mine');
  await app.drafts.click();
  await app.dialog.getByLabel('Name of this draft').fill('   ');
  await app.button('Close').click();
  const other = workbench(await context.newPage());
  await expect(async () => {
    await other.page.goto(site.url);
    await expect(other.drafts).toHaveText(/Untitled/, { timeout: 1000 });
  }).toPass();
  await other.drafts.click();
  await other.button('Delete Untitled').dblclick();
  await expect(other.button('Undo the deletion of Untitled')).toBeVisible();
  await expect(app.page.getByRole('banner')).toContainText('Deleted in another tab');
  await app.button('Keep it').click();
  await other.button('Untitled').click();
  await expect(other.editor).toContainText('# mine');
});

test('a duplicate keeps the counts in the gutter, and an untouched CRLF file has no history', async ({
  app,
  page,
}) => {
  await app.open('User-agent: *\r\nDisallow: /a\r\n');
  await app.drop(app.editor, 'urls.csv', '/a/1\n/a/2\n');
  await expect(page.locator('.cm-counts')).toContainText('2');
  await app.switchTo('Duplicate');
  await expect(page.locator('.cm-counts')).toContainText('2');
  await app.drafts.click();
  await expect(app.dialog).toContainText('None yet');
});
