import { strToU8, zipSync } from 'fflate';
import { combined } from '../support/logs.ts';
import { expect, test } from './fixtures.ts';

const ROBOTS = 'User-agent: *\nDisallow: /café\n';

test('Download gives UTF-8 with LF, no BOM and a final newline', async ({ app }) => {
  await app.open('\uFEFFUser-agent: *\r\nDisallow: /café');
  expect(await app.download()).toEqual({ name: 'robots.txt', text: ROBOTS });
});

test('Copy puts the file on the clipboard', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(ROBOTS);
  await app.button('Add to my site').click();
  await app.platform.selectOption('Something else');
  await app.button('Copy all 2 lines').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(ROBOTS);
});

test('a dropped file replaces the text, and that can be undone', async ({ app }) => {
  await app.drop(app.editor, 'live.txt', ROBOTS);
  await expect(app.editor).toHaveText('User-agent: *Disallow: /café');
  await app.button('Undo').click();
  await expect(app.editor).toContainText('An example');
});

test('a UTF-16 file opens as its text, with a notice', async ({ app }) => {
  await app.open(Buffer.from(`\uFEFF${ROBOTS}`, 'utf16le'));
  await expect(app.notice).toContainText(/UTF-16.*could not read.*Download/);
  expect(await app.text()).toBe(ROBOTS);
});

for (const [name, content, cause] of [
  ['logo.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), 'an image'],
  ['robots.docx', Buffer.from('504b03041400060008000000', 'hex'), 'a Word document'],
  ['renamed.txt', Buffer.from('504b03041400060008000000', 'hex'), 'not plain text'],
  ['huge.txt', '#'.repeat(5 * 1024 * 1024 + 1), '5 MiB'],
]) {
  test(`${name} is refused and the draft left alone`, async ({ app }) => {
    await app.open(content, name);
    await expect(app.alert).toContainText(cause);
    await expect(app.editor).toContainText('An example');
  });
}

test('a paste past the limit is refused', async ({ app }) => {
  await app.pasteOverAll('é'.repeat(3_000_000));
  await expect(app.alert).toContainText('5 MiB');
  await expect(app.editor).toContainText('An example');
});

test('a file goes where its kind belongs, wherever it is given', async ({ app }) => {
  await app.choose('Open', [['map', '<urlset><url><loc>https://a.test/x</loc></url></urlset>']]);
  await expect(app.panel).toContainText('1 allowed and 0 blocked');
  await expect(app.editor).toContainText('An example');
  await app.drop(app.panel, 'live.txt', ROBOTS);
  await expect(app.editor).toContainText('/café');
  const zip = zipSync({ 'logs/a': strToU8(combined('/a\u001b')), b: strToU8('/b\n/c') });
  await app.choose('Open', [['site.zip', zip]]);
  await app.button('1 file').click();
  await expect(app.panel).toContainText(/site.zip › logs\/a .*1 line counted/);
  await app.tab('URL list').click();
  await expect(app.panel).toContainText('3 allowed and 0 blocked');
});
