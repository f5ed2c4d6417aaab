import { randomBytes } from 'node:crypto';
import { fixture } from '../support/fixtures.ts';
import { expect, test, workbench } from './fixtures.ts';

const linkBox = (app) => app.page.getByRole('textbox', { name: 'Share link' });

test('a link shows someone else the same verdict and checks, and no server sees it', async ({
  app,
  browser,
}) => {
  await app.editor.fill('User-agent: FooBot\nDisallow: /<b>é');
  await app.ask('FooBot', '/<b>é/x');
  await app.button('Save as a check').click();
  await app.button('Share').click();
  const link = await linkBox(app).inputValue();
  expect(new URL(link)).toMatchObject({ search: '', hash: expect.stringMatching(/^#v1\./) });

  const friend = workbench(await browser.newPage());
  await friend.page.goto(link);
  await expect(friend.verdict).toHaveText(await app.verdict.textContent());
  await expect(friend.tab('Checks')).toContainText('1 ✓');
  await friend.append('\n# added');
  await friend.page.reload();
  await expect(friend.editor).toContainText('# added');
  await friend.page.close();
});

test('a link opens beside the user’s own draft, and a cut one harms nothing', async ({
  app,
  page,
  site,
}) => {
  await app.editor.fill('# mine');
  await page.goto(site.url + fixture('link-v1.txt').slice(0, -9));
  await expect(app.alert).toContainText('incomplete');
  await expect(app.editor).toHaveText('# mine');

  await page.goto(site.url + fixture('link-v1.txt'));
  await expect(app.verdict).toHaveText(/^Blocked by line 3/);
  await page.reload();
  await app.switchTo('My draft');
  await expect(app.editor).toHaveText('# mine');
});

test('a case too long for a link goes as a file, which Open reads', async ({ app }) => {
  const text = `User-agent: *\n${randomBytes(9000).toString('hex').replace(/.{40}/g, 'Disallow: /$&\n')}`;
  await app.open(text);
  await app.button('Share').click();
  await expect(app.dialog).toContainText('too long to send');
  const saved = await app.download('Save case file');

  await app.choose('Open', [[saved.name, saved.text.slice(0, -50)]]);
  await expect(app.alert).toContainText('incomplete');
  await app.choose('Open', [[saved.name, saved.text]]);
  await expect(app.drafts).toContainText('My draft 2');
  expect(await app.text()).toBe(text);
});
