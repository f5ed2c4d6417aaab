import { expect, test } from './fixtures.ts';

test('the crawler picker follows the keys, and leaving it picks nothing', async ({ app, page }) => {
  const options = page.getByRole('option');
  const active = page.getByRole('option', { selected: true });
  await app.agent.press('ArrowUp');
  await expect(active).toHaveText(await options.last().textContent());
  await expect(active).toBeInViewport();
  await expect(app.agent).toHaveAttribute('aria-activedescendant', await active.getAttribute('id'));
  await app.agent.press('ArrowDown');
  await expect(active).toHaveText(await options.first().textContent());
  await app.agent.press('Escape');
  await expect(options).toHaveCount(0);

  await app.agent.fill('gpt');
  await options.first().hover();
  await app.agent.press('Tab');
  await expect(options).toHaveCount(0);
  await expect(app.agent).toHaveValue('gpt');

  await app.agent.click();
  await options.filter({ hasText: /^Bingbot / }).click();
  await expect(app.agent).toHaveValue('Bingbot');
  await expect(app.agent).toBeFocused();
  await expect(options).toHaveCount(0);
});

test('the tabs wrap round, and are one stop for the Tab key', async ({ app, page }) => {
  const tabs = page.getByRole('tab');
  await tabs.first().focus();
  for (const [key, tab] of [
    ['End', tabs.last()],
    ['ArrowRight', tabs.first()],
    ['ArrowRight', tabs.nth(1)],
    ['Home', tabs.first()],
  ]) {
    await page.keyboard.press(key);
    await expect(tab).toBeFocused();
    await expect(tab).toHaveAttribute('aria-selected', 'true');
  }
  await page.keyboard.press('Tab');
  await expect(app.panel).toBeFocused();
});

test('Home and End move the cursor in the User-agent box', async ({ app, page }) => {
  await app.agent.fill('ot');
  await app.agent.press('ArrowDown');
  await app.agent.press('Home');
  await page.keyboard.type('GPTB');
  await app.agent.press('End');
  await page.keyboard.type('/1');
  await expect(app.agent).toHaveValue('GPTBot/1');
});

test('a notice leaves by itself, and a failure stays', async ({ app, page }) => {
  await page.clock.install();
  await app.button('Save as a check').click();
  await expect(app.notice).not.toBeEmpty();
  await page.clock.fastForward(30_000);
  await expect(app.notice).toBeEmpty();
  await app.ask('/', '/');
  await app.button('Save as a check').click();
  await expect(app.alert).toBeVisible();
  await page.clock.fastForward(60_000);
  await expect(app.alert).toBeVisible();
});

test('an empty tab shows an example of what it will give', async ({ app }) => {
  for (const tab of ['URL list', 'Logs', 'Checks']) {
    await app.tab(tab).click();
    await expect(app.panel.getByRole('figure')).toContainText('An example');
  }
});

test('another site’s file starts a new draft', async ({ app }) => {
  const fileOf = (host) =>
    `User-agent: *\nDisallow: /${host}\nSitemap: https://${host}/sitemap.xml\n`;
  await app.open(fileOf('a.example'), 'first.txt');
  await app.open(fileOf('b.example'), 'second.txt');
  await expect(app.drafts).toContainText('b.example');
  await app.switchTo('My draft');
  await expect(app.editor).toContainText('Disallow: /a.example');
});
