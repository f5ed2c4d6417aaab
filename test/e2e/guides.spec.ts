// The steps of docs/guides, in their order. With ROBOTS_SCREENSHOTS set, this rewrites their pictures.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { CRAWL } from '../support/lists.ts';
import { combined } from '../support/logs.ts';
import { BLOCKED, exportOf, INDEXED } from '../support/search-console.ts';
import { expect, test } from './fixtures.ts';

const ROBOTS = `User-agent: *
Disallow: /cart
Disallow: /account/
Disallow: /old/

Sitemap: https://shop.example/sitemap.xml
`;
const PAGES = [
  ['/', 1, 5200],
  ['/boots/', 60, 85],
  ['/sandals/', 35, 40],
  ['/guides/', 24, 130],
  ['/account/', 8, 0],
].flatMap(([folder, pages, clicks]) =>
  Array.from(
    { length: pages },
    (_, number) => `https://shop.example${folder}${number || ''},${clicks}`,
  ),
);
const CLICKS = ['Top pages,Clicks', ...PAGES].join('\n');

test.use({ viewport: { width: 1280, height: 800 } });

async function picture(page, name, options) {
  if (!process.env.ROBOTS_SCREENSHOTS) return;
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await page.screenshot({ path: `docs/${name}.png`, ...options });
}

async function start(app) {
  await app.open(ROBOTS);
  await app.button('Dismiss').click();
  await app.ask('Googlebot', '/guides/1');
}

test('test a file before upload', async ({ app, page }) => {
  await start(app);
  await expect(app.verdict).toHaveText(/^Allowed/);
  await app.button('Save as a check').click();
  await app.button('Dismiss').click();
  await app.drop(app.editor, 'Pages.csv', CLICKS);
  await expect(app.panel).toContainText('120 allowed');
  await app.pasteOverAll(ROBOTS.replace('/old/', '/old/\nDisallow: /guides/'));
  await app.tab('Overview').click();
  await expect(app.panel).toContainText('24 newly blocked');
  await expect(app.problems).toContainText('Your edit blocks 24 URLs with 3,120 clicks');
  await page.setViewportSize({ width: 1280, height: 774 });
  await picture(page, 'screenshot');
  await page.setViewportSize({ width: 1280, height: 480 });
  await app.tab('Changes').click();
  await expect(app.panel).toContainText('Your edit blocks 24 URLs with 3,120 clicks');
  await picture(page, 'guides/test-before-upload');
  await app.button('Download').click();
  await expect(app.dialog).toContainText(/Your edit blocks 24 URLs.*1 of your checks fails/);
});

test('block AI training', async ({ app, page }) => {
  await start(app);
  await app.button('Set the AI policy').click();
  await app.dialog.getByRole('group', { name: 'AI training' }).getByLabel('Block').check();
  await expect(app.button('Apply')).toBeEnabled();
  await expect(app.dialog.locator('.cm-changedLine').first()).toBeVisible();
  await picture(page, 'guides/keep-ai-training-out');
  await app.button('Apply').click();
  await app.ask('GPTBot', '/');
  await expect(app.verdict).toHaveText(/^Blocked/);
  await app.ask('Googlebot', '/');
  await expect(app.verdict).toHaveText(/^Allowed/);
});

test('save crawl budget', async ({ app, page }) => {
  const queries = ['', '?sort=price', '?sort=new', '?sort=name'];
  const paths = Array.from({ length: 50 }, (_, number) =>
    queries.map((query) => `/boots/${number + 1}${query}`),
  ).flat();
  await start(app);
  await app.drop(app.editor, 'Pages.csv', CLICKS);
  await expect(app.panel).toContainText('120 allowed');
  await app.drop(
    app.editor,
    'access.log',
    paths.map((path, index) => combined(path, undefined, 1 + (index % 7))).join(''),
  );
  await expect(app.button('Review 1 suggested block, saving 75%')).toBeEnabled();
  await picture(page, 'guides/cut-wasted-crawling');
  await app.button('Review 1 suggested block, saving 75%').click();
  await app.confirm();
  await expect(app.panel).toContainText('Your edit would have saved 75%');
});

test('get a page out of search', async ({ app, page }) => {
  await start(app);
  await app.drop(app.editor, 'internal_all.csv', CRAWL.replaceAll('www.test', 'shop.example'));
  await app.button('Blocked and noindex 3').click();
  await expect(app.panel).toContainText('3 rows');
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  await app.button('/old/all').click();
  await expect(app.url).toHaveValue('https://shop.example/old/all');
  await expect(app.verdict).toHaveText(/^Blocked/);
  await expect(page.getByText('The page has a noindex tag or header')).toBeVisible();
  await picture(page, 'guides/get-a-page-out-of-search');
  await app.button('Allow this URL').click();
  await app.dialog.getByLabel('Its folder').check();
  await expect(app.dialog).toContainText('This allows 4 of your 9 URLs');
  await app.button('Apply').click();
  await expect(app.button('Blocked and noindex 0')).toBeVisible();
});

test('Search Console says blocked', async ({ app, page }) => {
  const some = (folder, length) =>
    Array.from({ length }, (_, number) => `https://shop.example${folder}${number}`);
  await start(app);
  await app.drop(
    app.editor,
    'blocked.zip',
    exportOf(BLOCKED, [...some('/old/boots-', 34), ...some('/cart?add=', 12)]),
  );
  await app.drop(app.editor, 'indexed.zip', exportOf(INDEXED, some('/account/orders/', 3)));
  const blocked = page.getByRole('region', { name: BLOCKED, exact: true });
  const old = blocked.getByRole('row', { name: /Disallow: \/old\// });
  await expect(old).toContainText(/34.*Choose Yes or No/);
  await expect(page.getByRole('region', { name: INDEXED })).toContainText('noindex');
  await picture(page, 'guides/search-console');
  await old.getByRole('button', { name: 'Yes' }).click();
  await page.reload();
  await expect(app.problems).toContainText('34');
});

// test/cli/recipes.test.ts runs the rest of this guide.
test('guard the file in git: the comment', async ({ page }) => {
  const files = {
    'before.txt': ROBOTS,
    'robots.txt': ROBOTS.replace('/old/', '/guides/'),
    'Pages.csv': CLICKS,
  };
  for (const [name, text] of Object.entries(files))
    writeFileSync(test.info().outputPath(name), text);
  const [before, after, list] = Object.keys(files).map((name) => test.info().outputPath(name));
  const args = [
    'lib/cli/bin.js',
    'audit',
    after,
    '--baseline',
    before,
    '--urls',
    list,
    '--format',
    'markdown',
  ];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const style =
    'body{width:860px;margin:0;padding:4px 20px;font:15px/1.5 system-ui}table{border-collapse:collapse}td,th{padding:4px 10px;border:1px solid #ccc}code,pre{background:#eee}pre{padding:8px}blockquote{margin:12px 0;padding-left:12px;border-left:4px solid #ccc}';
  await page.setContent(`<!doctype html><style>${style}</style>${new MarkdownIt().render(stdout)}`);
  await expect(page.getByRole('row', { name: /folder \/guides/ })).toContainText(
    '24 URLs with 3,120 clicks',
  );
  await picture(page, 'guides/guard-in-git', { clip: await page.locator('body').boundingBox() });
});
