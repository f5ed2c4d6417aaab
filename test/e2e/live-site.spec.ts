import { fixture } from '../support/fixtures.ts';
import { listen } from '../support/servers.ts';
import { expect, test as base, workbench } from './fixtures.ts';

const ROBOTS = 'User-agent: *\nDisallow: /theme/\n';
const PAGE =
  '<script>Array.from = (list) => [].slice.call(list); Array.prototype.toJSON = () => ""; function open() {}</script><link rel="stylesheet" href="/theme/a.css"><script src="/a.js"></script><img src="/a.png"><img src="data:,">';

const test = base.extend({
  /** The user's site. A test sets `status` and `isOpen`, which allows reading across origins. */
  own: async ({ page, site }, use) => {
    const own = await listen(async ({ url }, response) => {
      await own.hold;
      if (own.isOpen) response.setHeader('Access-Control-Allow-Origin', '*');
      if (url === '/robots.txt') response.writeHead(own.status ?? 200).end(ROBOTS);
      else
        response
          .writeHead(200, { 'Content-Type': url === '/shop' ? 'text/html' : 'text/plain' })
          .end(url === '/shop' ? PAGE : '');
    });
    await page.goto(site.url);
    own.app = workbench(page);
    await own.app.pick('New', 'Load from a site');
    await use(own);
    own.close();
  },
});

async function load({ app, origin }) {
  await app.dialog.getByLabel('Any address on the site').fill(`${origin}/shop?x`);
  await app.button('Load').click();
}

test('a site that allows it is loaded as a draft and its baseline', async ({ own }) => {
  own.isOpen = true;
  await load(own);
  await expect(own.app.editor).toContainText('/theme/');
  await own.app.tab('Changes').click();
  await expect(own.app.panel).toContainText('Compared with the live file of 127.0.0.1');
});

test('a server error is explained, and gives no verdicts', async ({ own }) => {
  Object.assign(own, { isOpen: true, status: 503 });
  await load(own);
  await expect(own.app.alert).toContainText('the whole site is closed');
  await expect(own.app.editor).toContainText('An example');
  await expect(own.app.button('Use this text')).toHaveCount(0);
});

test('a choice that is changed while the file loads counts', async ({ own }) => {
  let release;
  Object.assign(own, { isOpen: true, hold: new Promise((resolve) => (release = resolve)) });
  await load(own);
  await own.app.dialog.getByLabel('The live file to compare').check();
  release();
  await expect(own.app.notice).toContainText('now compared with the live file');
  await expect(own.app.editor).toContainText('An example');
});

test('a pasted error page is refused, and a site may have no file', async ({ own }) => {
  const { app } = own;
  await load(own);
  await app.dialog
    .getByLabel('The file’s text')
    .fill('Not Found\nThe requested URL was not found.');
  await app.button('Use this text').click();
  await expect(app.alert).toContainText('error page');
  await app.button('This site has no file').click();
  await expect(app.notice).toContainText('crawlers may fetch everything');
  await expect(app.drafts).toContainText('127.0.0.1');
});

test('offline, it says so', async ({ own, context }) => {
  await own.app.dialog.waitFor();
  await context.setOffline(true);
  await load(own);
  await expect(own.app.alert).toContainText('You are offline');
});

test('a site that forbids it gets a link and a place to paste', async ({ own }) => {
  const { app, origin } = own;
  await load(own);
  await expect(app.alert).toContainText('Most sites forbid');
  await expect(app.dialog).not.toContainText(/invalid|missing/i);
  await expect(app.dialog).toContainText(`robots-workbench open ${origin}`);
  await expect(app.dialog.getByRole('link', { name: `${origin}/robots.txt` })).toHaveAttribute(
    'href',
    `${origin}/robots.txt`,
  );
  await app.dialog.getByLabel('The file’s text').fill(ROBOTS);
  await app.button('Use this text').click();
  await expect(app.editor).toContainText('/theme/');
});

async function clickBookmarklet({ app, origin }, context) {
  const href = await app.dialog
    .getByRole('link', { name: 'Test in Robots Workbench' })
    .getAttribute('href');
  await app.page.goto(`${origin}/shop`);
  const opened = context.waitForEvent('page');
  await app.page.evaluate((address) => location.assign(address), href);
  return workbench(await opened);
}

test('the bookmarklet brings the file, the page and its assets', async ({ own, context }) => {
  const app = await clickBookmarklet(own, context);
  await expect(app.url).toHaveValue(`${own.origin}/shop`);
  await expect(app.panel).toContainText('3 allowed and 1 blocked');
  await expect(app.panel).toContainText('It blocks 1 CSS or JavaScript file');
});

test('the bookmarklet brings the status', async ({ own, context }) => {
  own.status = 403;
  const app = await clickBookmarklet(own, context);
  await expect(app.notice).toContainText('status 403. That locks no crawler out');
  await expect(app.verdict).toHaveText(/^Allowed/);
});

test('the bookmarklet opens a draft for a site that is down, and says that it is not its file', async ({
  own,
  context,
}) => {
  own.status = 503;
  const app = await clickBookmarklet(own, context);
  await expect(app.alert).toContainText(/status 503.*not the site’s file/);
  await expect(app.url).toHaveValue(`${own.origin}/shop`);
});

test('version 1 of the bookmarklet is understood', async ({ app, page, site }) => {
  await page.goto(site.url + fixture('bookmarklet-v1.txt'));
  await expect(app.verdict).toHaveText(/^Blocked by line 3/);
  await expect(app.panel).toContainText('0 allowed and 2 blocked');
});
