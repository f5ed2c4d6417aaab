import { expect, test } from './fixtures.ts';

const LIVE = 'User-agent: *\nDisallow: /*.pdf$\n';

test.beforeEach(({ app }) => app.tab('Changes').click());

test('follows typing, and loads an example into the test panel', async ({ app }) => {
  await app.pasteOverAll(LIVE);
  await expect(app.panel).toContainText('No crawler is affected');
  await app.append('Allow: /manuals/\nSitemap: https://example.com/s.xml');
  await expect(app.panel).toContainText('Your edit allows 1 URL pattern and changes 1 setting');
  await expect(app.panel).toContainText('This adds Sitemap: https://example.com/s.xml');
  await app.button('part of the folder /manuals/').click();
  await expect(app.verdict).toHaveText(/^Allowed by line 3/);

  await app.button('Show the diff').click();
  await expect(app.dialog.locator('.cm-changedLine').first()).toContainText('Allow: /manuals/');
});

test('closing the site is called out in the tab and at Download', async ({ app }) => {
  await app.open(LIVE);
  await app.append('Disallow: /');
  await expect(app.panel).toContainText('Your edit blocks the whole site for Googlebot and');
  await app.button('Download').click();
  await expect(app.dialog).toContainText('blocks the whole site');
  await app.button('Show line 3').click();
  await expect(app.editor).toBeFocused();
  await app.button('Add to my site').click();
  await expect(app.dialog).toContainText('blocks the whole site');
  await expect(app.platform).toBeHidden();
  await app.button('Continue anyway').click();
  await expect(app.platform).toBeVisible();
});

test('undoing an opened file restores the baseline, and a live file stays put', async ({ app }) => {
  await app.open(LIVE);
  await app.button('Undo').click();
  await expect(app.panel).toContainText('Compared with the example');

  await app.button('Set the live file').click();
  await app.dialog.getByRole('textbox').fill(LIVE);
  await app.button('Use this text').click();
  await expect(app.panel).toContainText('Compared with the live file that you set');
  await app.open('', 'empty.txt');
  await expect(app.panel).toContainText(/Allowed.*\.pdf files/);
});

test('the box for the live file has the focus before another key can arrive', async ({ app }) => {
  const focused = await app.button('Set the live file').evaluate(async (button) => {
    button.click();
    await Promise.resolve();
    return document.activeElement.tagName;
  });
  expect(focused).toBe('TEXTAREA');
});

test('an empty live file is named as empty', async ({ app }) => {
  await app.button('Set the live file').click();
  await app.button('Use this text').click();
  await expect(app.panel).toContainText('Compared with the empty live file that you set');
});

test('Tidy previews its reasons and is one undo step', async ({ app }) => {
  const messy = 'user-agent:*\nDisallow: /a\nDisallow: /a/b\n';
  await app.open(messy);
  await app.button('Tidy').click();
  await expect(app.dialog).toContainText('It adds nothing to line 2');
  await app.button('Apply').click();
  expect(await app.text()).toBe('User-agent: *\nDisallow: /a\n');
  await app.editor.press('ControlOrMeta+z');
  expect(await app.text()).toBe(messy);
});
