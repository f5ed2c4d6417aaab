import { parseAddress } from '../../src/core/robots/match/url.ts';
import { expect, test } from './fixtures.ts';

const LONG_FILE = [
  'User-agent: *',
  'Disallow: /',
  '',
  'User-agent: Googlebot',
  ...Array.from({ length: 600 }, (_, index) => `Disallow: /section-${index}/`),
  'Allow: /section-400/open',
  '',
].join('\n');

test('a first visit shows a test already run', async ({ app }) => {
  await expect(app.verdict).toHaveText(/^Blocked by line 7/);
  await expect(app.decidingLine).toHaveText('Disallow: /shop/*?color=');
});

test('the main job on a long file', async ({ app, page }) => {
  await app.pasteOverAll(LONG_FILE);
  await app.ask('Googlebot-Image', 'https://example.com/section-400/a');
  await expect(app.verdict).toHaveText(/^Blocked by line 405/);
  await expect(app.decidingLine).toHaveText('Disallow: /section-400/');
  await expect(app.decidingLine).toBeInViewport();
  await app.button('Why?').click();
  await expect(page.getByRole('region', { name: 'Why' })).toContainText(
    'follows the Googlebot group on line 4',
  );

  await app.url.fill('/section-400/open');
  await expect(app.verdict).toHaveText(/^Allowed by line 605/);
  await expect(app.decidingLine).toBeInViewport();

  // Typing in the editor changes the verdict, but never moves the view away from the cursor.
  await app.url.fill('/section-3/a');
  await app.editor.press('ControlOrMeta+End');
  await page.keyboard.type('Allow: /section-3/');
  await expect(app.verdict).toHaveText(/^Allowed by line 606/);
  await page.keyboard.type('b');
  await expect(app.verdict).toHaveText(/^Blocked by line 8/);
  await expect(page.getByText('Allow: /section-3/b')).toBeInViewport();

  const pointer = app.button('↑ Line 8 blocks this URL');
  await pointer.click();
  await expect(app.decidingLine).toBeInViewport();
  await expect(pointer).toBeHidden();
  await app.editor.press('ControlOrMeta+End');
  await expect(pointer).toBeVisible();

  await app.verdict.getByRole('button', { name: 'line 8' }).click();
  await expect(app.decidingLine).toBeInViewport();
  await expect(app.editor).toBeFocused();
});

test('the deciding line stays in view after a paste, a fix and Tidy', async ({ app }) => {
  await app.url.fill('/section-300/');
  await app.pasteOverAll(
    `${LONG_FILE}Disalow: /end/\nDisallow: /section-599/a\n`.replace('*', ' *'),
  );
  await expect(app.decidingLine).toBeInViewport();
  await app.apply('Apply all safe fixes');
  await expect(app.decidingLine).toBeInViewport();
  await app.button('Tidy').click();
  await app.button('Apply').click();
  await expect(app.decidingLine).toBeInViewport();
});

test('a translated page keeps its verdict true, and does not crash', async ({ app, page }) => {
  await expect(app.panel).toContainText('Who can crawl what');
  // As Chrome does it: each text that may be translated gives way to two nested elements.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.parentElement.translate || text.parentElement.closest('font')) continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(`«${text.data}»`);
        text.replaceWith(font);
      }
    });
  const url = page.locator('.question input.mono');
  await translate();
  await expect(app.verdict).toContainText('«Blocked»');
  await expect(app.verdict.locator('code')).toHaveText('*');
  for (const [path, word] of [
    ['/', 'Allowed'],
    ['/cart', 'Blocked'],
    ['/search/help', 'Allowed'],
  ]) {
    await url.fill(path);
    await expect(app.verdict).toContainText(word);
    await expect(app.verdict).not.toContainText(word === 'Allowed' ? 'Blocked' : 'Allowed');
    await translate();
  }
  await app.pasteOverAll('User-agent: *\nDisallow: /\n');
  await expect(app.panel).toContainText(/Google»Blocked.*by line 2/);
  await expect(app.alert).toHaveCount(0);
});

test('a fragment that is no link is left alone', async ({ app, page, site }) => {
  await page.goto(`${site.url}#top`);
  await page.reload();
  await expect(app.verdict).toHaveText(/^Blocked/);
  await expect(app.alert).toHaveCount(0);
});

test('the browser requests the same paths as Node', async ({ app, page }) => {
  await app.button('Why?').click();
  const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const text = printable.filter((character) => !'#?'.includes(character)).join('');
  for (const typed of [`/${text}?${text}`, '/%41%7e%2e%2F/a%2eb/%2e%2e/é%', '/a?']) {
    await app.url.fill(typed);
    await expect(page.locator('.tested-path code')).toHaveText(parseAddress(typed).path);
  }
});

test('search finds text in the editor', async ({ app, page }) => {
  await app.editor.press('ControlOrMeta+f');
  await page.getByRole('textbox', { name: 'Find' }).pressSequentially('GPTBot');
  await expect(page.locator('.cm-searchMatch')).toHaveText('GPTBot');
});

test('text past 500 KiB is dimmed and decides nothing', async ({ app, page }) => {
  await app.open(`User-agent: *\n${`# ${'x'.repeat(97)}\n`.repeat(5125)}Disallow: /\n`);
  await expect(app.verdict).toHaveText(/^Allowed/);
  await expect(page.getByText(/500\.6 of 500 KiB/)).toBeVisible();
  await app.editor.press('ControlOrMeta+End');
  await expect(page.locator('.cm-past-limit').last()).toHaveText('Disallow: /');
});

test('a real file takes the example’s URL away, and Undo brings it back', async ({ app }) => {
  const example = await app.url.inputValue();
  for (const load of [app.open, app.pasteOverAll]) {
    await load('User-agent: *\nDisallow: /\n');
    await expect(app.url).toHaveValue('/');
    await expect(app.verdict).toHaveText('Blocked by line 2, in the * group');
    await app.button('Undo the last edit').click();
    await expect(app.url).toHaveValue(example);
  }
});
