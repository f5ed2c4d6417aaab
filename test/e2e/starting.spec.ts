import { expect, test } from './fixtures.ts';

test('a whole file pasted into the example replaces it, and a single rule does not', async ({
  app,
}) => {
  const mine = 'User-agent: *\nDisallow: /mine/\n';
  await app.editor.click();
  await app.paste(mine);
  expect(await app.text()).toBe(mine);
  await app.tab('Changes').click();
  await expect(app.panel).toContainText('the original that you pasted');

  await app.editor.press('ControlOrMeta+z');
  await expect(app.editor).not.toContainText('/mine/');
  await app.paste('Disallow: /one/\n');
  await app.paste(mine);
  await expect(app.editor).toContainText(/An example.*\/one\/.*\/mine\//s);
});

test('the guided start warns first, names a bad path, and blocks what was typed', async ({
  app,
}) => {
  await app.pick('New', 'Guided start');
  await expect(app.button('Review my file')).toBeDisabled();
  await app.platform.selectOption('Something else');
  const paths = app.dialog.getByLabel('Other folders or pages');
  await paths.fill('/assets/');
  await app.button('Review my file').click();
  await expect(app.dialog.getByRole('row', { name: /assets/ })).toContainText('CSS');
  await app.button('Cancel').click();
  await paths.fill('drafts print');
  await app.button('Review my file').click();
  await expect(app.dialog.getByRole('alert')).toContainText('could be one path or several');
  await paths.fill('/Trade Prices/, thank-you.html');
  await app.button('Review my file').click();
  await app.confirm();
  const { text } = await app.download('Download robots.txt');
  expect(text).toContain('Disallow: /Trade%20Prices/\nDisallow: /thank-you.html$\n');
});

test('a WordPress shop gets its whole file for Rank Math, and no advice to upload', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.pick('New', 'Guided start');
  await app.platform.selectOption('WordPress with Rank Math');
  await app.dialog.getByLabel('It is a shop with WooCommerce').check();
  await app.dialog.getByLabel('No AI training').check();
  await app.button('Review my file').click();
  await app.confirm();
  await page.getByRole('button', { name: /^Copy all \d+ lines/ }).click();
  await expect(app.dialog).toContainText('Copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /(?=[^]*ai-train=no)[^]*Disallow: \/wp-admin\/[^]*Disallow: \/my-account\//,
  );
  await app.button('Close').click();

  await app.download();
  await expect(app.notice).toContainText('Rank Math takes it in its own way');
  await page.reload();
  await app.button('Add to my site').click();
  await expect(app.platform).toHaveValue('rank-math');
});

test('a site with no file leads to the guided start', async ({ app, page, site }) => {
  await app.pick('New', 'Check my site');
  await page.evaluate(
    () => (window.fetch = () => Promise.reject(new TypeError('Failed to fetch'))),
  );
  await app.dialog.getByLabel('Site or page URL').fill(site.origin);
  await app.button('Check').click();
  await app.button('This site has no file').click();
  await app.platform.selectOption('Next.js');
  await app.button('Review my file').click();
  await app.confirm();
  expect((await app.download('Download robots.ts')).text).toContain(`${site.origin}/sitemap.xml`);
  await expect(app.dialog).toContainText('The site has no robots.txt now');
});

test('Add to my site offers another way where the platform would damage a rule', async ({
  app,
}) => {
  await app.open('User-agent: *\nDisallow: /a%2Bb\n# START YOAST BLOCK\n');
  await app.button('Add to my site').click();
  await expect(app.dialog).toContainText('Found in your robots.txt');
  await expect(app.dialog.getByRole('alert')).toContainText('/ab would be blocked');
  await app.button('Use a plain file instead').click();
  expect((await app.download('Download robots.txt')).text).toContain('/a%2Bb');
  await app.dialog.getByLabel('A small plugin').check();
  expect((await app.download('Download robots-workbench.zip')).text).toMatch(/^PK/);
});
