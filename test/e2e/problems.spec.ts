import { expect, test } from './fixtures.ts';

test('a fix says what it will do, and is one undo step', async ({ app, page }) => {
  const text = 'User-agent: GPTBot\nDisallow: drafts/\n';
  await app.open(text);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('drafts/');
  await expect(page.locator('.cm-lint-marker-error')).toBeVisible();
  await expect(app.problems).toContainText('GPTBot loses access to 1 kind of URL');
  await app.button('Change to /drafts/').click();
  await expect(app.problems).toContainText('No errors or warnings');
  await app.editor.press('ControlOrMeta+z');
  expect(await app.text()).toBe(text);
});

test('Fix all safe leaves the rest, and is one undo step', async ({ app }) => {
  const text = 'User agent: *\nDisallow /a\nDisalllow: /b\n';
  await app.open(text);
  await app.button('Fix all safe').click();
  expect(await app.text()).toBe('User-agent: *\nDisallow: /a\nDisalllow: /b\n');
  await app.editor.press('ControlOrMeta+z');
  expect(await app.text()).toBe(text);
});

test('the line being typed is spared until the cursor leaves it', async ({ app, page }) => {
  await app.open('User-agent: *\nNoindex: /a\n');
  await expect(app.problems).toContainText('1 warning');
  await app.editor.press('ControlOrMeta+End');
  await page.keyboard.type('Disallow: b');
  await expect(app.problems.getByRole('list')).toHaveAttribute('aria-busy', 'false');
  await expect(app.problems).not.toContainText('error');
  await page.keyboard.press('Enter');
  await expect(app.problems).toContainText('1 error');
});

test('thousands of findings are one group, and notes are folded', async ({ app }) => {
  await app.open(
    `User-agent: Stranger\n${Array.from({ length: 5000 }, (_, n) => `Disallow: p${n}/\n`).join('')}`,
  );
  await expect(app.problems).toContainText('4,999 more like this');
  await expect(app.problems.getByRole('listitem')).toHaveCount(1);
  await app.button('Show 1 note').click();
  await expect(app.problems).toContainText('Stranger is not in the catalogue');
});

test('completion, hover, comments, folding and invisible characters', async ({ app, page }) => {
  await app.open('User-agent: *\nDisallow: /c\nDisallow:\u00A0/x\n');
  await expect(page.getByTitle('non-breaking space')).toHaveText('U+00A0');
  await expect(async () => {
    await page.mouse.move(0, 0);
    await page.getByText('/c', { exact: true }).hover();
    await expect(page.locator('.cm-help')).toContainText('/contact', { timeout: 1500 });
  }).toPass();

  await app.editor.press('ControlOrMeta+End');
  await page.keyboard.type('User-agent: gpt');
  await page.getByRole('option', { name: /GPTBot.*OpenAI/ }).click();
  await page.keyboard.press('ControlOrMeta+/');
  await expect(app.editor).toContainText('# User-agent: GPTBot');

  await page.getByTitle('Fold line', { exact: true }).first().click();
  await expect(app.editor).not.toContainText('/c');
  await app.url.fill('/contact');
  await expect(app.decidingLine).toHaveText('Disallow: /c');
});
