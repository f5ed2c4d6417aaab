import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fixture } from '../support/fixtures.ts';
import { listen, sitemap } from '../support/servers.ts';
import { expect, test as base, workbench } from './fixtures.ts';

const ROBOTS = 'User-agent: *\nDisallow: /theme/\n';
const OLD_LIBRARY =
  '<script>Array.from = (list) => [].slice.call(list); Array.prototype.toJSON = () => ""; function open() {}</script>';
const PAGES = {
  '/': '<link rel="stylesheet" href="/css/site.css">',
  '/about': '<p>About',
  '/shop': `${OLD_LIBRARY}<link rel="stylesheet" href="/theme/a.css"><script src="/a.js"></script><img src="/a.png"><img src="data:,">`,
};

const test = base.extend({
  /** The user's site. A test changes `robots`, `status`, `headers`, and `hold`, which delays a path. */
  // eslint-disable-next-line no-empty-pattern
  own: async ({}, use) => {
    const own = await listen(async ({ url, headers }, response) => {
      own.asked.push({ url, headers });
      await own.hold[url];
      const send = (status, type, body) =>
        response.writeHead(status, { 'content-type': type, ...own.headers }).end(body);
      if (own.refuses?.test(headers['user-agent'])) send(403, 'text/plain', 'Forbidden');
      else if (url === '/robots.txt') send(own.status, 'text/plain', own.robots);
      else if (url === '/sitemap.xml')
        send(200, 'text/xml', sitemap(['/', '/about'].map((path) => own.origin + path)));
      else send(PAGES[url] ? 200 : 404, 'text/html', PAGES[url]);
    });
    await use(Object.assign(own, { robots: ROBOTS, status: 200, hold: {}, asked: [] }));
    own.close();
  },
  /** The page on a static host. */
  hosted: async ({ page, site }, use) => {
    await page.goto(site.url);
    await use(workbench(page));
  },
  /** The page as the command serves it. */
  local: async ({ page }, use) => {
    const command = spawn(process.execPath, ['lib/cli/bin.js', '--port', '0'], {
      env: {},
    });
    await page.goto(/http:\S+/.exec(await once(command.stdout, 'data'))[0]);
    await use(workbench(page));
    command.kill();
  },
});

const CORS = { 'access-control-allow-origin': '*' };
const never = new Promise(() => undefined);

async function check(app, address) {
  await app.page.getByRole('textbox', { name: 'Your site' }).fill(address);
  await app.button('Check my site').click();
}

test('an address gives the draft, the list and the map, and edits are judged with no request', async ({
  local: app,
  own,
  page,
}) => {
  await check(app, own.origin);
  await expect(app.editor).toContainText('/theme/');
  await expect(app.problems).toContainText('2 pages read');
  await expect(app.problems).toContainText('No problems so far');
  await expect(app.button('Add your sitemap')).toHaveCount(0);
  const asked = own.asked.length;

  await app.append('Disallow: /css/\n');
  await expect(app.problems).toContainText('/css/site.css');
  await page.reload();
  await expect(app.problems).toContainText('/css/site.css');
  expect(own.asked).toHaveLength(asked);

  own.robots += 'Disallow: /css/\n';
  await app.button('Check the site again').click();
  await expect(app.notice).toContainText('Upload confirmed');
});

test('the file shows before the pages are in, and Cancel keeps it', async ({ local: app, own }) => {
  own.hold['/'] = never;
  await check(app, own.origin);
  await expect(app.editor).toContainText('/theme/');
  await expect(app.problems).toContainText('Still reading your site');
  await app.button('Cancel').click();
  await expect(app.problems).toContainText('The last check of the site has not finished');

  own.hold = {};
  await app.button('Check the site').first().click();
  await expect(app.problems).toContainText('2 pages read');
});

test('a reload during a check says that it did not finish', async ({ local: app, own, page }) => {
  own.hold['/'] = never;
  await check(app, own.origin);
  await expect(app.problems).toContainText('Still reading your site');
  await page.reload();
  await expect(app.problems).toContainText(/Not checked: your site.*has not finished/);
});

test('a case file carries the site check, and a link says that it does not', async ({
  local: app,
  own,
  page,
}) => {
  own.robots += 'Disallow: /css/\n';
  await check(app, own.origin);
  await expect(app.problems).toContainText('/css/site.css');
  await app.button('Share').click();
  await expect(app.dialog).toContainText('It leaves out your site check');
  const link = await page.getByLabel('Share link').inputValue();
  const saving = page.waitForEvent('download');
  await app.button('Save case file').click();
  const text = readFileSync(await (await saving).path(), 'utf8');

  await page.goto(link);
  await expect(app.problems).toContainText('The sender’s site check did not come');
  await app.open(text);
  await expect(app.problems).toContainText('/css/site.css');
  await expect(app.problems).not.toContainText('did not come');
});

test('the check of an upload changes the Overview, and that outlasts a reload', async ({
  local: app,
  own,
  page,
}) => {
  own.robots = 'User-agent: *\nDisallow: /\n';
  await check(app, own.origin);
  await expect(app.problems).toContainText('Check the site again');
  await app.editor.fill(ROBOTS);
  await expect(app.problems).toContainText('Your live site is blocked');
  own.robots = ROBOTS;
  await app.tab('Changes').click();
  await app.button('Check the upload').click();
  await expect(app.dialog).toContainText('Upload confirmed');
  own.status = 503;
  await app.button('Check').click();
  await expect(app.dialog).toContainText('status 503');
  await page.reload();
  await app.tab('Overview').click();
  await expect(app.problems.getByRole('listitem').first()).toContainText('status 503');
  await expect(app.problems).not.toContainText('site is blocked');
});

test('Cancel before the file arrives leaves the example', async ({ local: app, own }) => {
  own.hold['/robots.txt'] = never;
  await check(app, own.origin);
  await app.button('Cancel').click();
  await expect(app.button('create a new file')).toBeVisible();
  await expect(app.editor).toContainText('An example');
  await expect(app.dialog).toHaveCount(0);
});

test('a server error is the first problem', async ({ local: app, own, page }) => {
  own.status = 503;
  await check(app, own.origin);
  await expect(app.alert).toContainText(/status 503.*not the site’s file/);
  await expect(app.button('Check the site again')).toBeEnabled();
  await page.reload();
  await expect(app.problems.getByRole('listitem').first()).toContainText('status 503');
  await expect(page.getByText(/as Googlebot sees it/)).toHaveCount(0);
});

test('the site is asked as crawlers only on request', async ({ local: app, own }) => {
  own.refuses = /Googlebot/;
  await check(app, own.origin);
  await expect(app.problems).toContainText('No problems so far');
  await app.button('Test for a firewall').click();
  await expect(app.notice).toContainText('The site refused Googlebot.');
  await expect(app.problems.getByRole('listitem').first()).toContainText('Googlebot');
});

test('the check of an upload names a refusal, ignored rules and a cache', async ({
  local: app,
  own,
}) => {
  await check(app, own.origin);
  await expect(app.problems).toContainText('2 pages read');
  await app.append('Disallow: /new\n');
  own.headers = { age: '300' };
  await app.tab('Changes').click();
  await app.button('Check the upload').click();
  await expect(app.dialog).toContainText('The site sends a cached copy');
  own.status = 404;
  await app.button('Check').click();
  await expect(app.dialog).toContainText('Crawlers ignore the live robots.txt');
  Object.assign(own, { status: 403, robots: 'Forbidden' });
  await app.button('Check').click();
  await expect(app.dialog).toContainText('The upload could not be checked');
});

test('the hosted page checks a site that allows it, and says what it cannot see', async ({
  hosted: app,
  own,
}) => {
  own.headers = CORS;
  await app.pick('New', 'Check my site');
  await app.dialog.getByLabel('Site or page URL').fill(`${own.origin}/shop`);
  await app.button('Check').click();
  await expect(app.url).toHaveValue(`${own.origin}/shop`);
  await expect(app.problems).toContainText('/theme/a.css');
  await expect(app.problems).toContainText('X-Robots-Tag');
  await expect(app.button('Test for a firewall')).toHaveCount(0);
  await app.tab('Changes').click();
  await expect(app.panel).toContainText('Compared with the live file of 127.0.0.1');
});

const pasteBox = (app) => app.page.getByLabel('The file’s text');

test('a site that forbids it gets two steps in the welcome box’s place, for an upload too', async ({
  hosted: app,
  own,
  page,
}) => {
  await check(app, own.origin);
  const url = `${own.origin}/robots.txt`;
  await expect(page.getByRole('link', { name: url })).toHaveAttribute('href', url);
  await expect(app.dialog.or(app.alert).or(page.getByText(/CORS|Test your robots/))).toHaveCount(0);
  await pasteBox(app).fill(`${ROBOTS}Sitemap: ${own.origin}/sitemap.xml\n`);
  await expect(app.editor).toContainText('/theme/');

  await app.button('Add your sitemap').click();
  await expect(app.panel.getByRole('link', { name: `${own.origin}/sitemap.xml` })).toBeVisible();
  // An address that cannot be loaded is offered as a link, and is no fault of the list's.
  await page.getByLabel('URLs to test').fill(`${own.origin}/news-sitemap.xml`);
  await app.button('Add to the list').click();
  await expect(app.panel.getByRole('link', { name: /news-sitemap/ })).toBeVisible();
  await expect(app.panel).not.toContainText('Typed text');
  const shown = `This XML file does not appear to have any style information associated with it.\n<urlset>\n<url>\n<loc>${own.origin}/a?b=1&c=2</loc>\n</url>\n</urlset>`;
  await app.paste(shown, page.getByLabel('URLs to test'));
  await expect(app.button('/a?b=1&c=2')).toBeVisible();

  await app.tab('Changes').click();
  await app.button('Check the upload').click();
  await expect(app.dialog).toContainText(`compare --strict robots.txt ${own.origin}`);
  await pasteBox(app).fill(`${ROBOTS}Sitemap: ${own.origin}/sitemap.xml\n`);
  await expect(app.dialog).toContainText('Upload confirmed');
});

test('a pasted error page is refused, and a site may have no file', async ({
  hosted: app,
  own,
}) => {
  await check(app, own.origin);
  await pasteBox(app).fill('Not Found\nThe requested URL was not found.');
  await expect(app.alert).toContainText('error page');
  await app.button('This site has no file').click();
  await expect(app.notice).toContainText('crawlers can crawl every URL');
  await expect(app.drafts).toContainText('127.0.0.1');
});

test('the bookmarklet is offered only where there is a bookmarks bar', async ({
  hosted: app,
  page,
}) => {
  const link = page.getByRole('link', { name: 'Test in Robots Workbench' });
  await app.pick('New', 'Check my site');
  await expect(link).toBeVisible();
  await page.setViewportSize({ width: 375, height: 740 });
  await app.pick('New', 'Check my site');
  await expect(app.dialog).toContainText('This reads your robots.txt');
  await expect(link).toHaveCount(0);
});

test('offline, it says so', async ({ hosted: app, own, context }) => {
  await app.pick('New', 'Check my site');
  await app.dialog.getByLabel('Site or page URL').fill(own.origin);
  await context.setOffline(true);
  await app.button('Check').click();
  await expect(app.alert).toContainText('You are offline');
});

test('another host’s file can be opened from the disk', async ({ hosted: app, own }) => {
  await app.drop(app.editor, 'urls.txt', `https://example.com/\n${own.origin}/theme/a\n`);
  await app.button(`Load its file: ${own.origin}`).click();
  await app.choose('Open a file', [['robots.txt', ROBOTS]]);
  await expect(app.panel).toContainText('1 allowed and 1 blocked');
  expect(own.asked).toEqual([]);
});

/** Takes the bookmarklet and goes to the site. Returns a function that clicks it there. */
async function bookmark(app, own, saved) {
  const { page } = app;
  await app.pick('New', 'Check my site');
  const href = await app.dialog
    .getByRole('link', { name: 'Test in Robots Workbench' })
    .getAttribute('href');
  const address = saved?.replace('WORKBENCH', encodeURIComponent(page.url())) ?? href;
  await page.goto(`${own.origin}/shop`);
  return async () => {
    const opened = page.context().waitForEvent('page');
    await page.evaluate((source) => location.assign(source), address);
    return workbench(await opened);
  };
}

test('the bookmarklet checks the site without cookies, and confirms an upload', async ({
  hosted,
  own,
}) => {
  own.headers = { 'set-cookie': 'session=1', 'referrer-policy': 'no-referrer' };
  const click = await bookmark(hosted, own);
  const app = await click();
  await expect(app.url).toHaveValue(`${own.origin}/shop`);
  await expect(app.problems).toContainText('3 pages read');
  await expect(app.problems).toContainText('/theme/a.css');
  const fetched = own.asked.filter(({ headers }) => headers['sec-fetch-dest'] === 'empty');
  expect(fetched.map(({ url }) => url)).toContain('/sitemap.xml');
  expect(fetched.filter(({ headers }) => headers.cookie)).toEqual([]);

  await app.append('Allow: /theme/a.css\n');
  await expect(app.problems).not.toContainText('/theme/a.css');
  await app.page.close({ runBeforeUnload: true });
  own.robots += 'Allow: /theme/a.css\n';
  const again = await click();
  await expect(again.notice).toContainText('Upload confirmed');
  await expect(again.drafts).not.toContainText('(2)');
});

test('the bookmarklet answers for its own site, and only its workbench', async ({
  hosted,
  own,
}) => {
  const asked = [];
  const other = await listen(({ url }, response) => {
    asked.push(url);
    response.writeHead(200, { ...CORS, 'content-type': 'text/html' }).end();
  });
  const { page, problems } = await (await bookmark(hosted, own))();
  await expect(problems).toContainText('3 pages read');
  const request = (url) =>
    page.evaluate((wanted) => {
      const question = { url: wanted, maxBytes: 100, followsRedirects: true };
      const kind = 'robots-workbench-fetch1';
      opener.postMessage({ kind, id: 1, request: question, seconds: 9 }, '*');
      return new Promise((resolve) => {
        addEventListener('message', ({ data }) => resolve(data.answer?.status ?? 'refused'));
        setTimeout(resolve, 2000, 'ignored');
      });
    }, url);
  expect(await request(`${own.origin}/about`)).toBe(200);
  expect(await request(`${other.origin}/x`)).toBe('refused');
  expect(asked).toEqual([]);

  await page.evaluate((url) => location.assign(url), other.origin);
  await page.waitForURL(other.origin);
  expect(await request(`${own.origin}/private`)).toBe('ignored');
  expect(own.asked.map(({ url }) => url)).not.toContain('/private');
  other.close();
});

for (const [name, headers, saved] of [
  ['where the site cuts the link', { 'cross-origin-opener-policy': 'same-origin' }],
  ['as it was first released', {}, fixture('bookmarklet-source-v1.txt')],
])
  test(`the bookmarklet ${name} brings the file, the page and its assets`, async ({
    hosted,
    own,
  }) => {
    own.headers = headers;
    const app = await (await bookmark(hosted, own, saved))();
    await expect(app.url).toHaveValue(`${own.origin}/shop`);
    await expect(app.panel).toContainText('3 allowed and 1 blocked');
    await expect(app.panel).toContainText('Blocked CSS and JS 1');
    expect(own.asked.map(({ url }) => url)).not.toContain('/sitemap.xml');
  });

test('the bookmarklet brings the status', async ({ hosted, own }) => {
  Object.assign(own, { status: 403, robots: 'Forbidden' });
  const app = await (await bookmark(hosted, own))();
  await expect(app.notice).toContainText('status 403. That blocks no crawler');
  await expect(app.verdict).toHaveText(/^Allowed/);
});

test('the bookmarklet opens a draft for a site that is down', async ({ hosted, own }) => {
  own.status = 503;
  const app = await (await bookmark(hosted, own))();
  await expect(app.alert).toContainText(/status 503.*not the site’s file/);
  await expect(app.url).toHaveValue(`${own.origin}/shop`);
});

test('version 1 of the bookmarklet’s link is understood, and starts no fetch', async ({
  local: app,
  page,
}) => {
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
  await page.goto(page.url() + fixture('bookmarklet-v1.txt'));
  await expect(app.verdict).toHaveText(/^Blocked by line 3/);
  await expect(app.panel).toContainText('0 allowed and 2 blocked');
  expect(posts).toEqual([]);
});

test('an allowed page that says noindex does not read as all well', async ({ local: app, own }) => {
  own.headers = { 'x-robots-tag': 'noindex' };
  await check(app, `${own.origin}/about`);
  await expect(app.verdict).toContainText(/Allowed.*but the page says noindex/);
  await expect(app.verdict).not.toHaveClass(/allowed/);
});
