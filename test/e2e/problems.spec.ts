import { expect, test } from './fixtures.ts';

test('a fix says what it will do, and is one undo step', async ({ app, page }) => {
  const text = 'User-agent: GPTBot\nDisallow: drafts/\n';
  await app.open(text);
  await expect(page.locator('.cm-lintRange-error')).toHaveText('drafts/');
  await app.button('Review fix: Change to /drafts/').click();
  await expect(app.dialog).toContainText('This will block the folder /drafts/ for GPTBot');
  await app.button('Apply').click();
  await expect(app.problems).toContainText('No problems');
  await expect(app.problems).toBeFocused();
  await app.editor.press('ControlOrMeta+z');
  expect(await app.text()).toBe(text);
});

test('Fix all safe leaves the rest, and is one undo step', async ({ app }) => {
  const text = 'User agent: *\nDisallow /a\nDisalllow: /b\n';
  await app.open(text);
  await app.apply('Apply all safe fixes');
  expect(await app.text()).toBe('User-agent: *\nDisallow: /a\nDisalllow: /b\n');
  await app.editor.press('ControlOrMeta+z');
  expect(await app.text()).toBe(text);
});

test('the line being typed is spared until the cursor leaves it', async ({ app, page }) => {
  await app.open('User-agent: *\nNoindex: /a\n');
  await expect(app.problems).toContainText('1 warning');
  await app.editor.press('ControlOrMeta+End');
  await page.keyboard.type('Disallow: b');
  await expect(app.problems.getByRole('listitem')).toHaveAttribute('aria-busy', 'false');
  await expect(app.problems).not.toContainText('error');
  await page.keyboard.press('Enter');
  await expect(app.problems).toContainText('1 error');
});

test('the line being typed never gets an all-clear that it has not earned', async ({
  app,
  page,
}) => {
  await app.open('User-agent: *\nDisallow: /a/\n');
  await app.editor.press('ControlOrMeta+End');
  await page.keyboard.type('Disallow: /');
  await expect(app.problems).toContainText('Line 3 is checked when you leave it');
  await page.keyboard.type('*.css');
  await expect(app.problems).toContainText('Your edit blocks CSS');
});

test('thousands of findings are one group, and notes are folded', async ({ app }) => {
  await app.open(
    `User-agent: Stranger\n${Array.from({ length: 5000 }, (_, n) => `Disallow: p${n}/\n`).join('')}`,
  );
  await expect(app.problems).toContainText(/1 error.*5,000 lines/);
  await expect(app.problems.getByRole('listitem')).toHaveCount(1);
  await app.button('Show 1 note').click();
  await expect(app.problems).toContainText('Stranger is not a known user-agent');
});

test('completion, hover, comments, folding and invisible characters', async ({ app, page }) => {
  await app.open('User-agent: *\nDisallow: /c\nDisallow:\u00A0/x\n');
  await expect(page.getByTitle('non-breaking space')).toHaveText('U+00A0');
  await expect(async () => {
    await page.mouse.move(0, 0);
    await app.editor.getByText('/c', { exact: true }).hover();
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

const TWO_ERRORS = 'User-agent: *\nDisallow: aaa/\nDisallow: https://x.test/bbb/\n';

test('a fix changes the lines that it names, also after typing', async ({ app, page }) => {
  await app.open('User-agent: *\nDisallow: aaa/\nDisallow: bbb/\n');
  await expect(app.button('Review fix: Fix 2 lines')).toBeEnabled();
  await app.editor.press('ControlOrMeta+Home');
  await page.keyboard.type('# Note\n');
  await app.button('Review fix: Fix 2 lines').click();
  await app.dialog.getByRole('checkbox', { name: 'Disallow: /aaa/ Replaces line 3' }).check();
  await app.confirm();
  expect(await app.text()).toBe('# Note\nUser-agent: *\nDisallow: /aaa/\nDisallow: bbb/\n');
});

test('Ctrl+Z after a fix undoes the fix, and leaves the URL box alone', async ({ app, page }) => {
  await app.open(TWO_ERRORS);
  await app.url.clear();
  await app.url.pressSequentially('/typed');
  await app.apply('Review fix: Change to /aaa/');
  await expect(app.editor).toContainText('/aaa/');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(app.url).toHaveValue('/typed');
  expect(await app.text()).toBe(TWO_ERRORS);
});

test('a slow double click makes one fix, and two fixes can be undone by touch', async ({
  app,
  page,
}) => {
  const second = 'Review fix: Use /bbb/ on this site';
  await app.open(TWO_ERRORS);
  await app.apply('Review fix: Change to /aaa/');
  await app.button(second).hover();
  await expect(app.button(second)).toBeEnabled();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(app.dialog).toBeHidden();
  await expect(app.editor).toContainText('x.test/bbb/');

  await app.apply(second);
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeHidden();
  await app.button('Undo the last edit').click();
  await expect(app.editor).not.toContainText('/aaa/');
  await app.button('Redo the last edit').click();
  await expect(app.editor).toContainText('/aaa/');
});

test('a fix with a side effect shows it first', async ({ app }) => {
  await app.open('User-agent: *\nDisallow: /*.js\nDisallow: /api/\n');
  await app.button('Review fix: Allow these files').click();
  await expect(app.dialog).toContainText(/This will also allow .* for Googlebot/);
  await expect(app.editor).toContainText('/*.js');
  await app.button('Apply').click();
  expect(await app.text()).toBe('User-agent: *\nDisallow: /api/\n');
});

test('“This is intended” writes a comment, which is one undo step and quiets the last check', async ({
  app,
}) => {
  await app.open('User-agent: *\nDisallow: /\n');
  await app.problems.getByRole('listitem').getByRole('button', { expanded: false }).click();
  await app.button('This is intended').dblclick();
  await expect(app.problems).toContainText('No problems');
  expect((await app.download()).text).toBe(
    'User-agent: *\nDisallow: / # lint-ignore: site-closed\n',
  );
  await app.button('Undo the last edit').click();
  await expect(app.problems).toContainText('1 warning');
});

test('a template is never called free of problems, and its code is not struck out', async ({
  app,
  page,
}) => {
  await app.open('{% for group in robots.default_groups %}\n{{ group }}\n{% endfor %}\n');
  await expect(app.problems).toContainText('Only part of the file could be checked');
  await expect(page.locator('.tok-unread')).toHaveCount(0);
  await app.append('User-agent: *\nDisallow: /assets/\n');
  await expect(app.problems).toContainText(/blocks CSS or JavaScript.*Partly checked.*template/);
});

test('the areas say what was checked, and a problem says where it comes from', async ({ app }) => {
  await app.open('User-agent: *\nDisallow: /*.css$\n');
  const area = (title) =>
    app.problems.locator('dl > div').filter({ has: app.page.getByText(title, { exact: true }) });
  await expect(app.problems.getByRole('term')).toHaveCount(8);
  await expect(area('Search engines')).toContainText('Passed');
  await expect(area('CSS, scripts, images')).toContainText('Has problems');
  await expect(area('Important pages')).toContainText('Not checked');

  await app.append('Disallow: /\n');
  await expect(app.problems.getByRole('listitem').first()).toContainText('From your edit');
  await expect(area('Search engines')).toContainText('Has problems');

  await area('Important pages').getByRole('button', { name: 'Add URLs' }).click();
  await expect(app.tab('URL list')).toHaveAttribute('aria-selected', 'true');
});

test('source code gets no verdict and no fix', async ({ app }) => {
  await app.open(
    "export default function robots() {\n  return {\n    rules: {\n      userAgent: '*',\n      disallow: '/private/',\n    },\n  };\n}\n",
  );
  await expect(app.page.getByText(/source code/).first()).toBeVisible();
  await expect(app.page.getByText(/^(Allowed|Blocked)$/)).toHaveCount(0);
  await expect(app.page.getByRole('button', { name: /fix/i })).toHaveCount(0);
});
