import { expect, test, workbench } from './fixtures.ts';

test('the draft, agent and URL survive a reload', async ({ app, page }) => {
  await app.ask('FooBot', '/last');
  await app.editor.fill('User-agent: FooBot\nDisallow: /last');
  await page.reload();
  await expect(app.agent).toHaveValue('FooBot');
  await expect(app.url).toHaveValue('/last');
  await expect(app.verdict).toHaveText(/^Blocked by line 2/);
});

test('with storage blocked the page works and says that it is not saving', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto(site.url);
  const app = workbench(page);
  await app.url.fill('/cart');
  await expect(app.verdict).toHaveText(/^Blocked by line 3/);
  await expect(page.getByText(/^Not saving/)).toBeVisible();
});
