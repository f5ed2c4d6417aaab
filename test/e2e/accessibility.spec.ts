import { combined } from '../support/logs.ts';
import axe from 'axe-core';
import { expect, test } from './fixtures.ts';

const VIEWS = {
  desktop: { themes: ['light', 'dark'] },
  phone: { themes: ['light'], viewport: { width: 375, height: 740 } },
};
/** The dark theme changes only colours, and these are the rules that read them. */
const AXE_OPTIONS = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };
const DIALOGS = {
  Overview: [
    'Help',
    'New > Guided start',
    'New > Templates',
    'New > Check my site',
    'Share',
    'Download',
    'Drafts: My draft',
    'Allow this URL',
  ],
  Crawlers: ['Block site for Googlebot'],
  'URL list': ['Keep these as checks'],
  Logs: [],
  Checks: [],
  Changes: ['Set the live file', 'Show the diff', 'Check the upload'],
  File: ['Tidy', 'Add > AI policy', 'Add > A sitemap or delay'],
};

async function violationsIn(page, theme) {
  await page.emulateMedia({ colorScheme: theme });
  return page.evaluate(async (options) => {
    // Describing each element that passes would take longer than the checks.
    const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, AXE_OPTIONS[theme]);
}

async function expectClean(page, themes, where) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await expect(page.getByText(/^(Loading|Working|Judging|Checking).*…$/)).toHaveCount(0);
  for (const theme of themes)
    expect.soft(await violationsIn(page, theme), `${where}, ${theme}`).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), where)
    .toBeLessThanOrEqual(0);
}

for (const [name, { themes, ...options }] of Object.entries(VIEWS)) {
  test.describe(name, () => {
    test.use(options);
    test('axe finds nothing on any tab or dialog', async ({ app, page }) => {
      test.slow();
      await page.evaluate(axe.source);
      const show = (tab) => (tab !== 'File' || name === 'phone') && app.tab(tab).click();
      await show('Overview');
      await expect(app.panel).toContainText('Who can crawl what');
      if (name === 'phone') await app.button('Test a URL').click();
      await app.button('Why?').click();
      await expectClean(page, themes, 'first visit');
      await show('File');
      await app.agent.press('ArrowDown');
      await expectClean(page, themes, 'suggestions');
      await app.agent.press('Escape');
      await app.button('Save as a check').click();
      await app.append(
        'User-agent: Bingbot\nDisallow: /\nDisallow: /a\nDisalow: b\nUser-agent: *\nAllow: /shop/boots?color=red\nDisallow: /shop/b\n',
      );
      await app.drop(
        app.editor,
        'Pages.csv',
        'Page,Clicks,Meta Robots 1\nhttps://example.com/shop/b.js,1,noindex\nhttps://example.com/,2,\nhttps://b.test/,2,\nnone,3,',
      );
      await expect(app.panel).toContainText('1 allowed and 1 blocked');
      await show('File');
      await app.drop(
        app.editor,
        'log',
        combined('/cart', { address: '192.0.2.1', header: 'GPTBot' }) +
          [...'abcdefghijkl'].map((name) => combined(`/${name}?o=x`)).join(''),
      );
      await expect(app.panel).toContainText('URL pattern');
      await app.url.fill('/cart');
      await app.text();

      for (const [tab, buttons] of Object.entries(DIALOGS)) {
        await show(tab);
        await expectClean(page, themes, tab);
        const paths = buttons.map((path) =>
          name === 'phone' ? path.replace(/^(?:New > |(?=Help|Share|Download))/, 'Menu > ') : path,
        );
        for (const steps of paths.map((path) => path.split(' > '))) {
          for (const button of steps) await app.button(button).press('Enter');
          await app.dialog.waitFor();
          await expectClean(page, themes, steps.join());
          await page.keyboard.press('Escape');
          await expect(app.button(steps[0])).toBeFocused();
        }
      }
    });
  });
}

test('Tab leaves the editor, and arrow keys move between the tabs', async ({ app, page }) => {
  await app.editor.focus();
  await page.keyboard.press('Tab');
  await expect(app.editor).not.toBeFocused();
  await app.tab('Overview').press('ArrowLeft');
  await expect(app.tab('Changes')).toHaveAttribute('aria-selected', 'true');
});

test('a screen reader hears the verdict once, when typing pauses', async ({ app, page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const announcer = page.locator('.announcer');
  await app.url.fill('/car');
  await page.clock.runFor(300);
  await app.url.press('t');
  await page.clock.runFor(800);
  await expect(announcer).not.toContainText('/car');
  await page.clock.runFor(200);
  await expect(announcer).toHaveText('For Googlebot, /cart is blocked by line 3.');
  await expect(app.verdict).toHaveAttribute('aria-live', 'off');
});
