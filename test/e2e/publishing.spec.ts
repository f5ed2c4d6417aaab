import { appendFileSync, cpSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { FIRST_LOAD_LIMIT } from '../../vite.plugins.ts';
import { listen, serveSite } from '../support/servers.ts';
import { expect, test, workbench } from './fixtures.ts';

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  async function visit(page, folder) {
    const site = await serveSite(folder);
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return site;
  }

  test('the site works offline after one visit, parts not yet used too', async ({ page }) => {
    (await visit(page)).close();
    await page.reload();
    const app = workbench(page);
    await app.tab('URL list').click();
    await app.choose('Choose files', [['urls.txt', '/cart']]);
    await expect(app.panel).toContainText('0 allowed and 1 blocked');
  });

  test('an update waits to be asked for, and loses no work', async ({ page }, { outputDir }) => {
    cpSync('dist', outputDir, { recursive: true });
    const site = await visit(page, outputDir);
    const app = workbench(page);
    appendFileSync(`${outputDir}/sw.js`, '// the next release');
    await page.evaluate(async () => {
      window.isSamePage = true;
      await (await navigator.serviceWorker.ready).update();
    });
    const offer = app.button('A new version is ready: reload');
    await offer.waitFor();
    await app.editor.fill('# mine');
    // Chromium holds an update back while the old release serves a script that this edit needs.
    await expect(app.problems).toContainText('1 line is valid');
    await page.waitForLoadState('networkidle');
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
    await Promise.all([page.waitForEvent('load'), offer.click()]);
    await expect(app.editor).toHaveText('# mine');
    await expect(offer).toBeHidden();
    site.close();
  });
});

test('what a first visit really loads is within the limit', async ({ page, site }) => {
  const urls = new Set();
  page.on('request', (request) => request.url().endsWith('.js') && urls.add(request.url()));
  await page.goto(site.url);
  await expect(workbench(page).panel).toContainText('Allowed except /cart');
  await expect(workbench(page).problems).toContainText('No problems');
  const sizes = await Promise.all(
    [...urls].map(async (url) => gzipSync(await (await fetch(url)).text()).length),
  );
  expect([...urls].join()).toContain('analysis.worker');
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(FIRST_LOAD_LIMIT);
});

test('no script from elsewhere, and no inline script, can run', async ({ page, site }) => {
  const elsewhere = await listen((_, response) => response.end('window.ran = true'));
  await page.goto(site.url);
  await expect(page.addScriptTag({ url: `${elsewhere.origin}/x.js` })).rejects.toThrow();
  await expect(page.addScriptTag({ content: 'window.ran = true' })).rejects.toThrow();
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  elsewhere.close();
});

test('a crash in a panel, a dialog or the worker leaves the editor and Download working', async ({
  page,
  site,
}) => {
  await page.route(/OverviewTab.*\.js|HelpDialog.*\.js|analysis\.worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("crash")' }),
  );
  await page.goto(site.url);
  const app = workbench(page);
  await expect(app.panel).toContainText('stopped working');
  await app.button('Help').click();
  await expect(app.notice).toContainText('stopped working');
  await app.editor.fill('# still here');
  await app.button('Download').click();
  await expect(app.dialog).toContainText('could not be checked');
  expect((await app.download('Download anyway')).text).toBe('# still here\n');
  await expect(app.notice).toContainText('Downloaded.');
});
