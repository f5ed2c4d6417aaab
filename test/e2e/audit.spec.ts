import { MIGRATION } from '../support/audit.ts';
import { expect, test } from './fixtures.ts';

/** Each other host gets a draft, and then www gets the edit and the lists. */
async function setUpMigration(app) {
  for (const [host, text] of Object.entries(MIGRATION.others)) {
    await app.open(`${text}Sitemap: https://${host}/sitemap.xml\n`);
    await app.pick('New', 'Empty file');
  }
  await app.open(MIGRATION.baseline);
  await app.pasteOverAll(MIGRATION.text);
  await app.tab('URL list').click();
  await app.choose('Choose files', Object.entries(MIGRATION.lists));
  await app.page.getByRole('checkbox', { name: 'Staging host: next.shop.example' }).check();
}

test('a migration’s problems are ranked, stop the download, and survive a reload', async ({
  app,
  page,
}) => {
  await setUpMigration(app);
  await app.tab('Overview').click();
  const rows = app.problems.getByRole('listitem');
  const expected = [
    /store\.shop\.example is blocked/,
    /Your edit blocks 2 URLs with 50,802 clicks/,
    /can’t crawl 1 URL/,
    /permanent redirect/,
  ];
  await expect(rows).toHaveText(expected);
  await expect(app.problems).toContainText(/not tested.*blog\.shop\.example/);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('Disallow: /product/');

  await app.button('Download').click();
  await expect(app.dialog).toContainText('50,802 clicks');
  await page.keyboard.press('Escape');
  await page.reload();
  await expect(rows).toHaveText(expected);

  await rows
    .nth(1)
    .getByRole('button', { name: /^Review fix/ })
    .click();
  await app.button('Apply').click();
  await expect(app.problems).toContainText('Fix 1 error');
  await app.button('Undo').click();
  await expect(rows).toHaveText(expected);
});

test('a row of another host is tested by that host’s file', async ({ app }) => {
  await setUpMigration(app);
  await app.panel.getByTitle('https://blog.shop.example/product/news').click();
  await expect(app.notice).toContainText('not tested');
  await app.panel.getByTitle('https://store.shop.example/', { exact: true }).click();
  await expect(app.verdict).toHaveText(/^Blocked.*line 2/);
  await app.button('Go back').click();
  await expect(app.editor).toContainText('/product/');
});
