import { listen, sitemap } from '../support/servers.ts';
import { expect, test, workbench } from './fixtures.ts';

test('the guided start reads the platform, the live file and the sitemap', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  const app = workbench(page);
  const own = await listen(({ url }, response) => {
    const body = {
      '/robots.txt': 'User-agent: *\nDisallow: /kept/\n',
      '/sitemap.xml': sitemap([`${own.origin}/`]),
      '/': '<meta name="generator" content="WooCommerce 9.1">',
    }[url];
    response.writeHead(body ? 200 : 404, { 'access-control-allow-origin': '*' }).end(body);
  });
  await app.pick('New', 'Guided start');
  await app.page.getByLabel('Your site’s address').fill(own.origin);
  await page.keyboard.press('Enter');
  await expect(app.platform).toHaveValue('wordpress');
  await expect(app.page.getByLabel('It is a shop with WooCommerce')).toBeChecked();
  await app.button('Review my file').click();
  await app.confirm();
  expect((await app.download('Save the current live file, to go back')).text).toBe(
    'User-agent: *\nDisallow: /kept/\n',
  );
  await app.button('Close').click();
  await expect(app.editor).toContainText(/\/kept\/.*\/checkout/s);
  await expect(app.editor).toContainText(`Sitemap: ${own.origin}/sitemap.xml`);
  await app.tab('Changes').click();
  await expect(app.page.getByText(/Compared with the live file/)).toBeVisible();
  own.close();
});
