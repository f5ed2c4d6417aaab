import { hasRuntime, startRelay } from '../support/relay.ts';
import { redirectTo, sitemap } from '../support/servers.ts';
import { expect, test, workbench } from './fixtures.ts';

const SITE = 'https://shop.example';
const HTML = { 'content-type': 'text/html' };

test('behind the relay, the first click checks a site', async ({ page }) => {
  test.skip(!hasRuntime, 'miniflare is not installed');
  const relay = await startRelay({
    [`${SITE}/robots.txt`]: `User-agent: *\nDisallow: /wp-content/\nSitemap: ${SITE}/sitemap.xml\n`,
    [`${SITE}/sitemap.xml`]: sitemap(['/en/', '/en/boots', '/en/hats'].map((path) => SITE + path)),
    [`${SITE}/`]: redirectTo('/en/'),
    [`${SITE}/en/`]: [
      200,
      '<meta name="generator" content="WordPress 6.7"><meta name="robots" content="noindex"><link rel="stylesheet" href="/wp-content/a.css">',
      HTML,
    ],
  });
  const elsewhere = [];
  page.on(
    'request',
    (request) => request.url().startsWith(relay.origin) || elsewhere.push(request.url()),
  );
  try {
    const app = workbench(page);
    await page.goto(relay.origin);
    await expect(page.getByText(/address goes to .*relay/)).toBeVisible();
    await page.getByRole('textbox', { name: 'Your site' }).fill('shop.example');
    await app.button('Check my site').first().click();
    await expect(app.editor).toContainText('/wp-content/');
    await expect(app.problems).toContainText('noindex');
    await expect(app.problems).toContainText('/wp-content/a.css');
    await expect(app.problems).toContainText('To check them, use the bookmarklet');
    // The worst problem's example is tested, in place of a green `/`.
    await expect(app.verdict).toContainText('but the page says noindex');
    await expect(page.getByRole('group', { name: 'Map' })).toContainText('allowed');
    await app.button('Add to my site').click();
    await app.button('Continue anyway').click();
    await expect(app.platform).toHaveValue(/wordpress/);
    expect(new Set(relay.asked.map(({ url }) => new URL(url).pathname))).toEqual(
      new Set(['/robots.txt', '/sitemap.xml', '/llms.txt', '/', '/en/']),
    );
    expect(elsewhere).toEqual([]);
  } finally {
    await relay.close();
  }
});
