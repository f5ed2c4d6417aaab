import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus, corpusText } from '../support/corpus.ts';
import { combined, GOOGLE, plantedShop } from '../support/logs.ts';
import { expect, test } from './fixtures.ts';

const ROBOTS = 'User-agent: *\nDisallow: /cart\n';
const row = (app, name) => app.panel.getByRole('row').filter({ has: app.button(name) });

test('from a dropped log to an accepted rule and its saving', async ({ app }) => {
  const paths = ['/c/a', '/c/b', '/c/c', '/c/d'].flatMap((path) =>
    ['', '?sort=new', '?sort=old', '?sort=top'].map((query) => path + query),
  );
  await app.open(ROBOTS);
  await app.drop(app.editor, 'Pages.csv', 'Page,Clicks\n/c/a?sort=top,30\n/c/a,2');
  await expect(app.panel).toContainText('2 allowed');
  await app.drop(app.editor, 'access_log', paths.map((path) => combined(path)).join(''));
  const saving = app.panel.getByText('Your edit would have saved');
  await app.button('Review 1 suggested block, saving 69%').dblclick();
  await app.confirm();
  await expect(saving).toContainText('69%');
  await expect(app.panel).not.toContainText('suggested block');
  await app.button('Undo').click();
  await expect(saving).toBeHidden();
  expect(await app.text()).toBe(ROBOTS);
});

test('one that ignores the file gets its lines and a server’s rule', async ({ app }) => {
  await app.open(ROBOTS);
  await app.drop(app.editor, 'x.txt', combined('/cart/1', { ...GOOGLE, header: 'Bytespider' }));
  await row(app, 'Bytespider').getByRole('button', { name: '1' }).click();
  await expect(app.panel).toContainText(
    '1 hit on URLs blocked by Disallow: /cart (line 2) on 2026-12-01',
  );
  await app.panel.getByText('Refuse bots').click();
  await expect(app.panel).toContainText('too few to show that it ignores robots.txt');
  await app.panel.getByRole('checkbox', { name: 'Bytespider' }).check();
  await app.panel.getByLabel('Caddy').check();
  await expect(app.panel.getByRole('group', { name: 'Server rule' })).toContainText('(Bytespider)');
});

test('reading can be cancelled', async ({ app, page }) => {
  await page.route('**/logs.worker*', () => undefined);
  await app.tab('Logs').click();
  await app.choose('Choose logs', [['a.log', plantedShop(1).log]]);
  await app.button('Cancel').click();
  await expect(app.panel.getByRole('progressbar')).toBeHidden();
});

test('a list belongs to its draft, and survives a reload without a visitor’s address', async ({
  app,
  page,
}) => {
  await app.open(ROBOTS);
  await app.tab('URL list').click();
  await app.choose('Choose files', [
    ['empty.csv', ''],
    ['a', 'Page,Clicks\n/b,7'],
  ]);
  await expect(app.alert).toContainText('The other files were read');
  await app.drop(app.panel, 'a', combined('/cart'));
  await expect(app.button('All bots')).toBeVisible();
  await app.button('Add their URLs to the list').click();
  await expect(app.panel).toContainText('1 allowed and 1 blocked');
  const stored = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('robots-workbench-lists'));
      const records = await done(database.transaction('lists').objectStore('lists').getAll());
      return new Blob(records.flatMap(({ files }) => files.map(({ content }) => content))).text();
    });
  await expect.poll(stored).toContain('["/cart","Googlebot",1]');
  expect(await stored()).not.toContain(GOOGLE.address);

  await app.pick('New', 'Empty file');
  await expect(app.panel).toContainText('Test a whole site');
  await app.switchTo('My draft');
  await page.reload();
  await app.tab('URL list').click();
  await expect(app.panel).toContainText('1 in all, and 1 on blocked URLs');
  await expect(app.panel.getByRole('row', { name: /\/b/ })).toContainText('7');
});

test('every sample gives its answers', async ({ app }) => {
  test.skip(!corpus);
  const answers = corpusText('logs', 'answers.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const cell = (total, unverified) =>
    new RegExp(`^${total} +${unverified ? `${unverified} may be fake` : '(?!\\d+ may)'}`);
  await app.open(corpusText('logs', 'robots.txt'));
  for (const name of readdirSync(join(corpus, 'logs')).filter(
    (file) => !/robots|answers/.test(file),
  )) {
    await app.drop(app.editor, name, readFileSync(join(corpus, 'logs', name)));
    await app.panel.getByRole('button', { name: /^All \d+ bots/ }).click();
    for (const { agent, hits, blocked, unverified, blockedUnverified } of answers) {
      await expect(row(app, agent).locator('[data-label=Requests]')).toHaveText(
        cell(hits, unverified),
      );
      await expect(row(app, agent).locator('[data-label="Hits on blocked URLs"]')).toHaveText(
        cell(blocked, blockedUnverified),
      );
    }
    await app.button('1 file').click();
    await app.button(`Remove ${name}`).click();
    await app.button('Choose logs').waitFor();
  }
});

const TWO_HOSTS = `a.test:443 ${combined('/a')}` + `b.test:443 ${combined('/cart')}`.repeat(7);

test('only the file’s own host is tested, until another is chosen', async ({ app, page }) => {
  await app.open(`${ROBOTS}Sitemap: https://a.test/sitemap.xml\n`);
  await app.drop(app.editor, 'access_log', TWO_HOSTS);
  await expect(app.panel).toContainText('b.test (7 hits)');
  await app.button('All bots').click();
  await expect(row(app, 'Googlebot').locator('[data-label="Hits on blocked URLs"]')).toHaveText(
    /^0 /,
  );
  await app.panel.getByLabel('Host').selectOption('b.test');
  await expect(row(app, 'Googlebot').locator('[data-label="Hits on blocked URLs"]')).toHaveText(
    /^7 /,
  );
  await page.reload();
  await app.tab('Logs').click();
  await expect(app.panel.getByLabel('Host')).toHaveValue('b.test');
});

test('the example tests no log, and the counts still show', async ({ app }) => {
  await app.tab('Logs').click();
  await app.choose('Choose logs', [['a.log', TWO_HOSTS]]);
  await expect(app.panel).toContainText('Your site’s robots.txt is needed');
  await app.button('All bots').click();
  await expect(row(app, 'Googlebot').locator('[data-label=Requests]')).toHaveText(/^7 /);
  await expect(app.panel).not.toContainText('Hits on blocked URLs');
});
