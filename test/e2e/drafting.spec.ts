import { compare, findCrawler, parse } from '../../src/index.ts';
import { expect, test } from './fixtures.ts';

const SHOP = `# Our shop. Ask before changing.
User-agent: * # everyone
Disallow: /cart # no use in search
Disallow: /shop/*?color=

# Too eager
User-agent: Bingbot
Crawl-delay: 5`;

const row = (app, name) => app.panel.getByRole('row').filter({ has: app.button(name) });

test.beforeEach(async ({ app }) => {
  await app.open(SHOP);
  await app.tab('Crawlers').click();
});

test('the AI policy is read back, and its opt-out speaks of training', async ({ app }) => {
  const training = app.dialog.getByRole('group', { name: 'AI training' });
  await app.pick('Add', 'AI policy');
  await training.getByLabel('Block').check();
  await app.button('Apply').click();
  await app.ask('__usage_ai-training', '/');
  await expect(app.verdict).toHaveText(/^Blocked for .*AI training by line/);
  await app.pick('Add', 'AI policy');
  await expect(training.getByLabel('Block')).toBeChecked();
});

test('a state’s filter shows every crawler in it', async ({ app }) => {
  await app.append('\nDisallow:\nUser-agent: HTTrack\nUser-agent: Kagibot\nDisallow: /');
  await app.button('Blocked 2').click();
  await expect(app.panel.getByRole('button', { name: /^Unblock / })).toHaveCount(2);
});

test('Block all blocks AI training, and leaves comments and search as they were', async ({
  app,
}) => {
  await app.button('Block all AI training').click();
  await expect(app.dialog).toContainText(
    /will be blocked from the whole site. Gemini will .* No other crawler/,
  );
  await app.button('Apply').click();
  await expect(app.notice).toContainText('These crawlers are now blocked.');
  await expect(row(app, 'GPTBot')).toContainText(/Blocked.*Unblock/);

  const text = await app.text();
  expect(text.startsWith(SHOP)).toBe(true);
  const spared = ['Googlebot', 'Bingbot', 'OAI-SearchBot'].map(findCrawler);
  expect(compare(parse(SHOP), parse(text), spared).result).toBe('same');

  await app.editor.press('ControlOrMeta+z');
  expect(await app.text()).toBe(`${SHOP}\n`);
});

test('a row can be found, and loads into the test panel', async ({ app, page }) => {
  await app.ask('Googlebot', '/cart');
  await page.getByRole('searchbox', { name: 'Find a crawler' }).fill('bytedance');
  await expect(row(app, 'Bytespider')).toContainText(/may ignore.*Blocked.*Partly blocked.*line 2/);
  await app.button('Bytespider').click();
  await expect(app.agent).toHaveValue('Bytespider');
});

test('blocking a crawler that others fall back to says so first', async ({ app }) => {
  await app.button('Block site for Googlebot').click();
  await expect(app.dialog).toContainText(/fall back to Googlebot: .*Applebot/);
  await app.button('Cancel').click();
  expect(await app.text()).toBe(`${SHOP}\n`);
});

test('“Allow this URL” turns the verdict round for one crawler', async ({ app }) => {
  await app.ask('DuckDuckBot', '/shop/boots?color=red');
  await app.button('Allow this URL').click();
  await app.dialog.getByLabel('Only DuckDuckBot').check();
  await expect(app.dialog).toContainText('with a copy of the * rules');
  await app.button('Apply').click();
  await expect(app.verdict).toHaveText(/^Allowed/);
  await app.url.fill('/cart');
  await expect(app.verdict).toHaveText(/^Blocked/);
});

test('a sitemap is added by keyboard', async ({ app }) => {
  await app.pick('Add', 'A sitemap or delay');
  await app.dialog.getByLabel('The sitemap’s address').fill('https://shop.example/map.xml');
  await expect(app.dialog).toContainText('This will add Sitemap: https://shop.example/map.xml');
  await app.page.keyboard.press('Enter');
  await expect(app.dialog).toBeHidden();
  await expect(app.editor).toContainText('Sitemap: https://shop.example/map.xml');
});

test('a message moves no row, and a double click blocks one crawler', async ({ app }) => {
  await app.button('Dismiss').click();
  const button = app.button('Block site for AhrefsBot');
  await button.scrollIntoViewIfNeeded();
  const { y } = await button.boundingBox();
  await button.dblclick({ delay: 150 });
  await expect(app.dialog).toContainText('AhrefsBot will be blocked');
  await app.button('Apply').click();
  await expect(app.notice).toContainText('AhrefsBot is now blocked.');
  expect((await app.button('Unblock AhrefsBot').boundingBox()).y).toBe(y);
  expect((await app.text()).match(/User-agent/g)).toHaveLength(3);
});

test('a template offers the real name for a brand', async ({ app }) => {
  await app.pick('New', 'Templates');
  await app.dialog.getByLabel('Allow only one crawler').check();
  await app.dialog.getByRole('combobox', { name: 'Crawler' }).fill('Google');
  await expect(app.button('Use this template')).toBeDisabled();
  await app.dialog.getByRole('option', { name: 'Googlebot Google', exact: true }).click();
  await app.button('Use this template').click();
  await expect(app.editor).toContainText('User-agent: Googlebot');
});
