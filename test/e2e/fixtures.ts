import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { serveSite } from '../support/servers.ts';

export { expect };

/** The page as a user meets it: by its accessible names. */
export function workbench(page) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const app = {
    page,
    button,
    editor: page.getByRole('textbox', { name: 'robots.txt', exact: true }),
    agent: page.getByRole('combobox', { name: 'User-agent' }),
    url: page.getByRole('textbox', { name: 'URL', exact: true }),
    verdict: page.getByRole('status', { name: 'Verdict' }),
    alert: page.getByRole('alert'),
    notice: page.getByRole('region', { name: 'Messages' }),
    problems: page.getByRole('region', { name: 'Problems' }),
    decidingLine: page.locator('.cm-deciding-line'),
    tab: (name) => page.getByRole('tab', { name, exact: true }),
    panel: page.getByRole('tabpanel'),
    dialog: page.getByRole('dialog'),
    platform: page.getByRole('combobox', { name: 'Your site runs on' }),
    drafts: page.getByRole('button', { name: /^Drafts:/ }),
    /** On a phone, the header's buttons are in one menu. */
    async openPhoneMenu() {
      if (page.viewportSize().width <= 800) await button('Menu').click();
    },

    async pick(menu, item) {
      await (menu === 'New' ? button(menu).or(button('Menu')) : button(menu)).click();
      await button(item).first().click();
    },
    /** Clicks a button that opens the review, and confirms it. */
    async apply(name) {
      await button(name).click();
      await app.confirm();
      await expect(app.notice.getByRole('button', { name: 'Undo' })).toBeVisible();
    },
    /** Confirms the open review, whatever its rows make of the button's name. */
    async confirm() {
      await app.dialog.getByRole('button', { name: /^(Apply|Add \d|Remove \d)/ }).click();
    },
    async switchTo(name) {
      await app.drafts.click();
      await button(name).click();
    },
    async choose(buttonName, files) {
      const chooser = page.waitForEvent('filechooser');
      await button(buttonName).click();
      await (
        await chooser
      ).setFiles(files.map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) })));
    },
    async open(content, name = 'robots.txt') {
      await app.openPhoneMenu();
      await app.choose('Open', [[name, content]]);
      await expect(app.notice).toContainText(name);
    },
    async drop(target, name, content) {
      const dataTransfer = await page.evaluateHandle(
        ([fileName, base64]) => {
          const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
          const transfer = new DataTransfer();
          transfer.items.add(new File([bytes], fileName));
          return transfer;
        },
        // Playwright would send an array of bytes one by one.
        [name, Buffer.from(content).toString('base64')],
      );
      await target.dispatchEvent('drop', { dataTransfer });
    },
    async pasteOverAll(text) {
      await app.editor.press('ControlOrMeta+a');
      await app.paste(text);
    },
    async paste(text, target = app.editor) {
      await target.evaluate((element, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        element.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      }, text);
    },
    async append(text) {
      await app.editor.press('ControlOrMeta+End');
      await page.keyboard.insertText(text);
    },
    async ask(agent, url) {
      await app.agent.fill(agent);
      await app.agent.press('Enter');
      await app.url.fill(url);
    },
    async download(which = 'Download') {
      const started = page.waitForEvent('download');
      await (typeof which === 'string' ? button(which) : which).click();
      const download = await started;
      return {
        name: download.suggestedFilename(),
        text: readFileSync(await download.path(), 'utf8'),
      };
    },
    /** The file as it would be uploaded, whatever the last check has to say. */
    async text() {
      const started = page.waitForEvent('download');
      await app.openPhoneMenu();
      await button('Download').click();
      await expect(
        button('Download anyway').or(app.notice.getByText('Downloaded.')).first(),
      ).toBeVisible();
      if (await button('Download anyway').isVisible()) await button('Download anyway').click();
      const text = readFileSync(await (await started).path(), 'utf8');
      await button('Dismiss').click();
      return text;
    },
  };
  return app;
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  /** The loaded page. A console error or a request to another origin fails the test. */
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.context().on('request', (request) => {
      if (new URL(request.url()).origin !== site.origin) faults.push(request.url());
    });
    await page.goto(site.url);
    await use(workbench(page));
    expect(faults).toEqual([]);
  },
});
