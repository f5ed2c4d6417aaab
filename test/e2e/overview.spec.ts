import { expect, test } from './fixtures.ts';

const SHOP = `User-agent: *
Disallow: /account/
Allow: /account/help
Disallow: /*?sort=
Disallow: /*&sort=

Sitemap: https://shop.example/sitemap.xml
`;
const PAGES = ['Page,Clicks', '/p/a,1', '/p/sale/b,2', '/c/?sort=x,0', '/guides/a.pdf,1500'].join(
  '\nhttps://shop.example',
);

test('a row names what is blocked, and leads to its line from the wide mode', async ({
  app,
  page,
}) => {
  await app.open(SHOP);
  await expect(app.panel).toContainText('Allowed except /account/, ?sort=');
  await expect(app.button('Wide')).toBeHidden();
  await app.append('# An edit');
  await app.tab('Changes').click();
  await app.button('Wide').click();
  await app.tab('Overview').click();
  await app.button('Google').click();
  await expect(app.editor).toBeHidden();
  await app.button('except /account/help').click();
  await expect(app.editor).toBeFocused();
  await expect(page.locator('.cm-lineNumbers .cm-activeLineGutter')).toHaveText('3');
});

test('the map follows an edit, zooms by keyboard and has a table', async ({ app, page }) => {
  await app.open(SHOP);
  await app.button('Add your sitemap').click();
  await app.choose('Choose files', [['Pages.csv', PAGES]]);
  await app.tab('Overview').click();
  const map = page.getByRole('group', { name: 'Map' });
  await expect(map).toContainText('/c/ ?sort 1 blocked by line 4');
  await app.append('Disallow: /*.pdf$');
  await expect(map).toContainText('/guides/ pdf 1 newly blocked by line 8 1,500 clicks');
  await map.getByRole('button', { name: /^\/p\// }).press('Enter');
  await expect(map).toContainText('/p/sale/');
  await page.keyboard.press('Tab');
  await app.button('Whole site').click();
  await app.button('Table').click();
  await expect(page.getByRole('row', { name: /guides/ })).toContainText('1,500');

  await app.tab('Changes').click();
  await expect(app.panel).toContainText(/Blocked.*\.pdf files.*1 URL with 1,500 clicks/);
  await app.button('Download').click();
  await expect(app.dialog).toContainText('blocks 1 URL with 1,500 clicks');
});

test('a URL on another host gets a caution, and on the example a way out', async ({
  app,
  page,
}) => {
  const cautions = page.getByRole('region', { name: 'Why' });
  await app.url.fill('mine.example/a');
  await expect(cautions).toContainText('says nothing about mine.example');
  await app.open(SHOP);
  await expect(cautions).toContainText(
    'This file is for shop.example, going by its Sitemap on line 7',
  );
  await app.button('Use it for mine.example').click();
  await expect(cautions).toBeHidden();
  await app.problems.getByRole('button', { name: /^Show \d+ note/ }).click();
  await expect(app.problems).toContainText('sends crawlers to a sitemap on shop.example');
});

test('a first visit leads to a right file for WordPress', async ({ app }) => {
  await app.button('Download').click();
  await expect(app.dialog).toContainText('This is the example');
  await app.button('Go back').click();

  await app.button('create a new file').click();
  await app.dialog.getByLabel('Your site’s address').fill('www.garden-tools.org/shop');
  await expect(app.button('Review my file')).toBeDisabled();
  await app.platform.selectOption('Squarespace');
  await expect(app.dialog).toContainText('does not let you edit its robots.txt');
  await app.platform.selectOption('WordPress');
  for (const answer of ['No AI training', 'Internal search'])
    await app.dialog.getByLabel(answer).check();
  await app.button('Review my file').dblclick();
  await app.confirm();
  await expect(app.dialog).toContainText(/Plugin Name.*Disallow: \/\?s=.*User-agent: GPTBot/s);
  await app.button('Close').first().click();
  await expect(app.editor).toContainText('Disallow: /wp-admin/');
  expect(await app.text()).toContain('Sitemap: https://www.garden-tools.org/wp-sitemap.xml');
  await expect(app.problems).toContainText('No problems');
  await expect(app.verdict).toHaveText(/^Allowed/);
});

test('on a phone the verdict and the tabs are on the first screen, and a line leads to the file', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await expect(app.verdict).toBeInViewport({ ratio: 1 });
  await expect(app.tab('Changes')).toBeInViewport({ ratio: 0.9 });
  await app.tab('Overview').click();
  await expect(app.editor).toBeHidden();
  await app.button('Google').click();
  await app.button('/cart').click();
  await expect(app.editor).toBeFocused();
  await expect(app.tab('File')).toHaveAttribute('aria-selected', 'true');
});

test('a first visit shows the example’s map, which follows an edit', async ({ app, page }) => {
  const map = page.getByRole('group', { name: 'Map' });
  await expect(map).toContainText('/search 22 blocked by line 4');
  await app.editor.getByText('/cart').click();
  await page.keyboard.press('End');
  await page.keyboard.insertText('\nDisallow: /blog/');
  await expect(map).toContainText('/blog/ 42 blocked by line 4');
  await app.open(SHOP);
  await expect(map).toBeHidden();
});
