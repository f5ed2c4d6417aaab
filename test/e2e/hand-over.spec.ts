import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CRAWL, HAR } from '../support/lists.ts';
import { CDN_BLOCK, fakeSite, sitemap, sitemapIndex } from '../support/servers.ts';
import { expect, test, workbench } from './fixtures.ts';

const ROBOTS = 'User-agent: *\nDisallow: /cart\n';

/** A loopback site, and the page as `open` serves it for that site. */
const opened = test.extend({
  own: async ({ page }, use) => {
    const own = await fakeSite();
    const at = (path) => own.origin + path;
    Object.assign(own.routes, {
      '/robots.txt': `${ROBOTS}Sitemap: ${at('/index.xml')}\n`,
      '/index.xml': sitemapIndex([at('/pages.xml')]),
      '/pages.xml': sitemap(['/', '/shop/a?x=1&y=2', '/tmp/a'].map(at)),
    });
    const command = spawn(process.execPath, ['lib/cli/bin.js', 'open', own.origin, '--port', '0'], {
      env: {},
    });
    const [address] = /http:\S+/.exec(await once(command.stdout, 'data'));
    await page.goto(address);
    await use({ ...own, address, app: workbench(page) });
    command.kill();
    own.close();
  },
});

opened('from open, through an edit, to a confirmed upload', async ({ own, page }) => {
  const { app, routes } = own;
  const serve = (text) =>
    (routes['/robots.txt'] = [200, text, { 'access-control-allow-origin': '*' }]);
  await expect(app.problems).toContainText(/Important pages[^.]*\. \d+ (of|URLs)/);
  await app.ask('Googlebot', '/tmp/a');
  await app.button('Block this URL').click();
  await expect(app.dialog).toContainText('<meta name="robots" content="noindex">');
  await expect(app.dialog).toContainText('This will block 1 URL that you want crawled');
  await app.button('Apply anyway').click();
  await expect(app.verdict).toHaveText(/^Blocked/);
  await app.button('Download').click();
  await expect(app.dialog).toContainText(/blocks 1 URL.*\/tmp\/a/);
  const { text } = await app.download('Download anyway');

  serve(routes['/robots.txt']);
  await app.tab('Changes').click();
  await app.button('Check the upload').click();
  await expect(app.dialog).toContainText('still serves the old file');
  serve(CDN_BLOCK + text);
  await app.button('Check').click();
  await expect(app.dialog).toContainText(/Cloudflare puts 10 lines.*blocks .* for GPTBot/);
  serve(text);
  await app.button('Check').click();
  await expect(app.dialog).toContainText('Upload confirmed');

  await page.reload();
  await app.tab('Changes').click();
  await expect(app.panel).toContainText('No crawler is affected');
  await app.tab('URL list').click();
  await expect(app.panel).toContainText('2 allowed and 1 blocked');
});

opened(
  'its server fetches nothing for anyone, and a stale address says so',
  async ({ own, page }) => {
    const asked = [...own.asked];
    for (const path of [`/?url=${own.origin}/x`, `/${own.origin}/x`, '/opened/0/site.json'])
      await page.request.get(new URL(own.address).origin + path);
    expect(own.asked).toEqual(asked);
    await page.goto(own.address.replace(/\w+$/, '0'));
    await expect(own.app.alert).toContainText('works only while');
  },
);

test('conflicts are counted, filtered, and named before a download', async ({ app }) => {
  await app.open(ROBOTS);
  await app.drop(app.editor, 'crawl.csv', CRAWL);
  await expect(app.panel).toContainText('9 allowed');
  await app.append('Disallow: /old/\n');
  await expect(app.button('New conflicts 5')).toBeVisible();
  await app.button('Leads to a blocked URL 2').click();
  await expect(app.panel.getByRole('row', { name: /moved/ })).toContainText(
    '301 to blocked /old/new',
  );
  await app.button('Download').click();
  await expect(app.dialog).toContainText('3 blocked pages have a noindex tag');
});

test('a conflict shows beside a long address, and the table still scrolls to its end', async ({
  app,
}) => {
  const rows = Array.from(
    { length: 200 },
    (_, number) => `https://www.test/old/${number}/${'long-name-'.repeat(20)},noindex`,
  );
  await app.open(ROBOTS);
  await app.drop(app.editor, 'crawl.csv', ['Address,Meta Robots 1', ...rows].join('\n'));
  await expect(app.panel).toContainText('200 allowed');
  await app.append('Disallow: /old/\n');
  await expect(app.panel).toContainText('200 blocked');
  await app.panel.evaluate((element) => element.scrollTo(0, 100 * 46));
  await expect(app.panel.getByRole('row', { name: /old\/101\// })).toBeInViewport();
  await app.panel.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expect(
    app.panel.getByRole('row', { name: /old\/199\// }).getByText('its noindex'),
  ).toBeInViewport({ ratio: 0.9 });
});

test('a HAR file is judged host by host, and none of its secrets is stored', async ({
  app,
  page,
}) => {
  await app.pick('New', 'Guided start');
  await app.dialog.getByLabel('Your site’s address').fill('cdn.test');
  await app.platform.selectOption({ index: (await app.platform.locator('option').count()) - 1 });
  await app.dialog.getByLabel('Other folders or pages').fill('/img/');
  await app.button('Review my file').click();
  await app.confirm();
  await app.button('Close').first().click();
  await app.pick('New', 'Empty file');
  await app.pasteOverAll('User-agent: *\nDisallow: /theme\n');
  await app.choose('Open', [['page.json', HAR]]);
  const hosts = app.panel.getByRole('table', { name: 'Hosts' }).getByRole('row');
  const expected = [
    /Host/,
    /www.testThis draft, assumed11/,
    /cdn.testcdn.test12/,
    /ads.test.*1 not tested/,
  ];
  await expect(hosts).toHaveText(expected);
  await expect(app.panel.getByRole('row', { name: /ads.test\/theme/ })).toContainText('not tested');
  const stored = () =>
    page.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open('robots-workbench-lists'));
      const [record] = await result(database.transaction('lists').objectStore('lists').getAll());
      return (await record?.files[0].content.text()) ?? '';
    });
  await expect.poll(stored).toContain('ads.test');
  expect(await stored()).not.toContain('SECRET');
  await page.reload();
  await app.tab('URL list').click();
  await expect(hosts).toHaveText(expected);
});

test('another host’s file is loaded without leaving the draft', async ({ page, site }) => {
  const other = await fakeSite({
    '/robots.txt': [200, ROBOTS, { 'access-control-allow-origin': '*' }],
  });
  await page.goto(site.url);
  const app = workbench(page);
  await app.drop(app.editor, 'urls.txt', `https://example.com/\n${other.origin}/cart\n`);
  await app.button(`Load its file: ${other.origin}`).click();
  await app.button('Load').click();
  await expect(app.panel).toContainText('1 allowed and 1 blocked');
  await expect(app.editor).toContainText('An example');
  other.close();
});

test('the report under Share has the page’s list, logs and checks', async ({ app }) => {
  await app.open(ROBOTS);
  await app.button('Save as a check').click();
  await app.drop(app.editor, 'crawl.csv', CRAWL);
  await expect(app.panel).toContainText('9 allowed');
  await app.drop(
    app.editor,
    'access.log',
    '203.0.113.1 - - [01/Dec/2026:10:00:00 +0000] "GET /cart HTTP/1.1" 200 5 "-" "Bytespider"\n',
  );
  await expect(app.panel).toContainText('Bot activity');
  await app.append('Disallow: /old/\n');
  await app.button('Share').click();
  await app.button('Create report').click();
  const html = await app.download('Save report');
  expect(html.name).toBe('www.test.robots-report.html');
  expect(html.text).toMatch(/Important pages.*noindex.*What the new file changes.*Crawl budget/s);
  expect((await app.download('Save as Markdown')).text).toMatch(
    /^# robots.txt report.*## Crawl budget/s,
  );
});
