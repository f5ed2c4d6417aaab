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
  const { text } = await app.download('Download the file');
  expect(text).toContain('Disallow: /Trade%20Prices/\nDisallow: /thank-you.html$\n');
});

test('a WordPress shop gets recommended rules, its steps again, and no advice to upload', async ({
  app,
}) => {
  await app.tab('Logs').click();
  await app.pick('New', 'Guided start');
  await app.dialog.getByLabel('WordPress').check();
  await app.dialog.getByLabel('Yes, with WooCommerce').check();
  await app.button('Review my file').click();
  await app.confirm();
  await app.button('See what it does').click();
  await expect(app.tab('Overview')).toHaveAttribute('aria-selected', 'true');

  await app.button('Download').click();
  await expect(app.dialog).toContainText('Do not upload this file');
  await app.download('Download anyway');
  await expect(app.notice).toContainText('Install steps');
  await expect(app.notice).not.toContainText('root folder');

  await app.page.reload();
  await app.pick('Share', 'Install steps');
  await expect(app.page.getByRole('group', { name: 'Lines to add' })).toContainText(
    'Disallow: /my-account/',
  );
});
