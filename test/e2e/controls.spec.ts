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
