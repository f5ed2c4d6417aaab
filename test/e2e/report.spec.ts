import { gunzipSync } from 'node:zlib';
import { expect, test } from './fixtures.ts';

const ROBOTS = 'User-agent: *\nDisallow: /cart\nDisallow: checkout\n';

async function openReport(app) {
  await app.button('Share').click();
  await app.button('Create report').click();
}

test('a report’s details are saved with the draft, and its logo stays out of links', async ({
  app,
  page,
}) => {
  await app.open(ROBOTS);
  await openReport(app);
  await page.getByLabel('Title').fill('Spring audit');
  await page.getByLabel('Your name').fill('Example Agency');
  await page.getByLabel('Note to the reader').fill('Start with the first problem.');
  const chooser = page.locator('dialog input[type=file]');
  await chooser.setInputFiles({
    name: 'logo.svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from('<svg/>'),
  });
  await expect(page.getByRole('alert')).toContainText('Choose a PNG');
  await chooser.setInputFiles({
    name: 'logo.png',
    mimeType: 'image/png',
    buffer: await page.screenshot(),
  });
  await expect(page.getByAltText('Your logo')).toBeVisible();
  await page.getByRole('checkbox', { name: /without a leading/ }).uncheck();

  await page.reload();
  await app.button('Share').click();
  const link = await page.getByLabel('Share link').inputValue();
  const shared = gunzipSync(Buffer.from(link.split('.').at(-1), 'base64url')).toString();
  expect(shared).toContain('Spring audit');
  expect(shared).not.toContain('data:image');

  await app.button('Create report').click();
  const { text } = await app.download('Save report');
  expect(text).toMatch(
    /Spring audit.*data:image\/png.*Example Agency.*1 was left out.*Start with/s,
  );
  expect(text).not.toMatch(/without a leading|No problems/);
});

test('saving waits for a list that is being read', async ({ app, page }) => {
  await app.open(ROBOTS);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route(/\/assets\/list[^/]*worker[^/]*\.js/, async (route) => {
    await held;
    await route.continue();
  });
  await app.drop(app.editor, 'clicks.csv', 'URL,Clicks\nhttps://www.test/cart,5000\n');
  await openReport(app);
  const saved = app.download('Save report');
  await expect(page.getByRole('dialog')).toContainText('Waiting for your files');
  release();
  expect((await saved).text).toContain('5,000 clicks');
});
