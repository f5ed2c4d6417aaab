import { strToU8, zipSync } from 'fflate';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpus, corpusText } from '../support/corpus.ts';
import { workbook } from '../support/lists.ts';
import { combined, GOOGLE } from '../support/logs.ts';
import { expect, test, workbench } from './fixtures.ts';

const EXPORT = `Top pages,Clicks
https://example.com/,900
https://example.com/blog/a,20
https://example.com/blog/é,300
https://example.com/cart,7
`;

test.beforeEach(async ({ app }) => {
  await app.open('User-agent: *\nDisallow: /cart\n');
  await app.tab('URL list').click();
});

test('from a dropped export, through an edit, to the exported CSV', async ({ app, page }) => {
  await app.drop(app.panel, 'Pages.csv', EXPORT);
  await expect(app.panel).toContainText('3 allowed and 1 blocked for Googlebot');
  await app.append('Disallow: /blog/');
  await expect(page.getByTitle('Decides 2 URLs of the list')).toHaveText('2');

  await app.tab('Changes').click();
  await app.button('2 URLs with 320 clicks').click();
  await expect(app.panel).toContainText('2 rows');
  await app.button('/blog/é').click();
  await expect(app.verdict).toHaveText(/^Blocked by line 3/);
  expect((await app.download('Export CSV')).text.split('\r\n').slice(1)).toEqual([
    'https://example.com/blog/é,Googlebot,Blocked,3,Disallow: /blog/,Allowed,300,Blocked,3',
    'https://example.com/blog/a,Googlebot,Blocked,3,Disallow: /blog/,Allowed,20,Blocked,3',
    '',
  ]);
});

test('a workbook’s column and site can be chosen, and a bad file loses nothing', async ({
  app,
}) => {
  const rows = [
    ['Page', 'Link'],
    ['https://a.test/1', 'https://a.test/cart'],
    ['https://a.test/2', 'https://b.test/cart'],
  ];
  await app.choose('Choose files', [['links.xlsx', await workbook({ Links: rows })]]);
  await expect(app.panel).toContainText('2 allowed and 0 blocked');
  await app.button('1 file').click();
  await app.panel.getByText('Import settings').click();
  await app.panel.getByLabel('URL column').selectOption('Link');
  await expect(app.panel).toContainText('0 allowed and 1 blocked for Googlebot, and 1 not tested');
  await app.button('Use this draft: https://b.test').click();
  await app.button('b.test').click();
  await expect(app.panel).toContainText('0 allowed and 1 blocked');

  await app.drop(app.panel, 'notes.txt', 'nothing of use');
  await expect(app.alert).toContainText('No URLs were found in notes.txt');
  await expect(app.panel).toContainText('0 allowed and 1 blocked');
});

test('skipped rows are reported for every file of a large archive', async ({ app }) => {
  const files = Array.from({ length: 21 }, (_, n) => [
    `${n}.txt`,
    strToU8(`/${n}\n${n === 20 ? 'oops' : ''}`),
  ]);
  await app.choose('Choose files', [['many.zip', zipSync(Object.fromEntries(files))]]);
  await app.button('1 file').click();
  await app.button('Show more (1 left)').click();
  await expect(app.panel).toContainText('at row 2: oops');
});

test('a long list has pages, and reading it can be cancelled', async ({ app, page }) => {
  const long = Array.from({ length: 100_002 }, (_, index) => `/p${index}`).join('\n');
  await app.choose('Choose files', [['long.txt', long]]);
  await app.panel.getByLabel('Rows').selectOption('100000');
  await expect(app.button('/p100001')).toBeVisible();

  // Holds up the next worker, so that there is time to cancel on any machine.
  await page.route('**/list.worker*', () => undefined);
  await app.button('Add URLs').click();
  await app.choose('Choose files', [['more.txt', '/more']]);
  await app.button('Cancel').click();
  await expect(app.panel.getByRole('progressbar')).toBeHidden();
  await expect(app.panel).toContainText('100,002 allowed');
});

test('a list outlives its file on disk, takes files from two tabs, and undoes a removal', async ({
  app,
  page,
  site,
}, info) => {
  const path = info.outputPath('Pages.csv');
  writeFileSync(path, EXPORT);
  const chooser = page.waitForEvent('filechooser');
  await app.button('Choose files').click();
  await (await chooser).setFiles(path);
  await expect(app.panel).toContainText('3 allowed and 1 blocked');
  rmSync(path);

  const other = workbench(await page.context().newPage());
  await other.page.goto(site.url);
  await other.tab('URL list').click();
  await Promise.all([
    app.drop(app.panel, 'a.txt', '/a\n/b'),
    other.drop(other.panel, 'c.txt', '/c\n/d'),
  ]);
  await expect(app.panel).toContainText('7 allowed and 1 blocked');
  await expect(other.panel).toContainText('7 allowed and 1 blocked');

  await app.button('3 files').click();
  await app.button('Remove Pages.csv').click();
  await expect(other.panel).toContainText('4 allowed and 0 blocked');
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  await expect(app.panel).toContainText('7 allowed and 1 blocked');
  await page.reload();
  await app.tab('URL list').click();
  await expect(app.panel).toContainText('7 allowed and 1 blocked');
});

test('checks are kept, fail on an edit and are mentioned at Download', async ({ app, page }) => {
  await app.drop(app.panel, 'Pages.csv', EXPORT);
  await app.button('Keep these as checks').click();
  await app.button('Add the checks').click();
  await expect(app.notice).toContainText('Kept 4 checks');
  await app.tab('Checks').click();
  await app.panel.getByLabel('This address').fill('/about');
  await app.button('Add check').click();
  await app.ask('Googlebot', '/contact');
  await app.button('Save as a check').click();
  await page.reload();

  await app.append('Disallow: /blog/a');
  await expect(app.tab('Checks')).toContainText('1 failing');
  await app.tab('Checks').click();
  await expect(app.panel).toContainText(/1 of 6 checks fails.*blocked for Googlebot by line 3/);
  await app.button('Download').click();
  await expect(app.dialog).toContainText('1 of your checks fails');
});

test('a check needs a crawler’s name', async ({ app }) => {
  await app.ask('/', '/cart');
  await app.button('Save as a check').click();
  await expect(app.alert).toContainText('no check was added');
});

test('each sample export gives ten URLs and five blocks', async ({ app }) => {
  test.skip(!corpus, 'ROBOTS_CORPUS is not set');
  await app.pasteOverAll(corpusText('url-lists', 'robots.txt'));
  for (const name of readdirSync(join(corpus, 'url-lists')).filter(
    (file) => file !== 'robots.txt',
  )) {
    await app.drop(app.panel, name, readFileSync(join(corpus, 'url-lists', name)));
    if (name.includes('.log')) await app.button('Add their URLs to the list').click();
    await expect(app.panel).toContainText('5 allowed and 5 blocked');
    if ((await app.button('1 file').getAttribute('aria-expanded')) === 'false')
      await app.button('1 file').click();
    await app.button(`Remove ${name}`).click();
    await expect(app.panel).not.toContainText('5 allowed');
  }
});

test('rows show control characters, and the files say what each added', async ({ app }) => {
  await app.drop(app.panel, 'urls.txt', '/a\u202Eb\n/c');
  await app.drop(app.panel, 'Pages.csv', 'Page,Clicks\n/a\u202Eb,5\n/c,1');
  await expect(app.panel.getByRole('table')).toContainText('/a\\u202eb');
  await app.button('2 files').click();
  await expect(app.panel.getByText('clicks for 2 URLs, all already in the list')).toBeVisible();
  await expect(app.panel.getByLabel('URL column')).toBeHidden();
});

test('on a phone, the end of each URL is in view', async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 800 });
  await app.drop(
    app.panel,
    'urls.txt',
    ['red-boots-41', 'red-boots-42']
      .map((end) => `https://shop.example.com/collections/winter/products/${end}`)
      .join('\n'),
  );
  const end = app.panel.getByText('red-boots-42', { exact: true });
  await end.scrollIntoViewIfNeeded();
  await expect(end).toBeInViewport({ ratio: 0.95 });
});

test('several URLs and several crawlers give a column for each', async ({ app }) => {
  await app.append('User-agent: GPTBot\nDisallow: /blog/\n');
  await app.tab('Overview').click();
  await app.ask('Googlebot, GPTBot, ClaudeBot', '/');
  await app.paste('/cart\n/blog/a\n/about', app.url);
  await expect(app.url).toHaveValue('/');
  const rows = app.panel.getByRole('table', { name: 'Results' }).getByRole('row');
  await expect(rows).toHaveText([
    /URLGooglebot.*GPTBot.*ClaudeBot/,
    /^\/cart.*Disallow: \/cart.*Blocked.*Allowed/,
    /^\/blog\/a.*Allowed.*Blocked/,
    /^\/about(?!.*Blocked)/,
  ]);
  await app.panel.getByRole('button', { name: /differ/ }).click();
  await expect(rows).toHaveCount(3);
  expect((await app.download('Export CSV')).text).toMatch(/^[^\n]*GPTBot[^\n]*ClaudeBot/);
});

test('a log that has grown counts once, also after a reload and without the first', async ({
  app,
  page,
}) => {
  const requests = [1, 2, 3].map((day) => combined('/cart', GOOGLE, day));
  async function add(name, lines) {
    await app.drop(app.panel, name, lines.join(''));
    await app.button('Add their URLs to the list').click();
  }
  const hits = app.panel.locator('td.by-hits');
  await add('monday.log', requests.slice(0, 2));
  await expect(hits).toHaveText('2');
  await add('tuesday.log', requests);
  await expect(hits).toHaveText('3');
  await page.reload();
  await app.tab('URL list').click();
  await expect(hits).toHaveText('3');
  if ((await app.button('2 files').getAttribute('aria-expanded')) === 'false')
    await app.button('2 files').click();
  await expect(app.panel).toContainText('It shares 2 requests with another log.');
  await app.button('Remove monday.log').click();
  await expect(app.button('1 file')).toBeVisible();
  await expect(hits).toHaveText('3');
});
