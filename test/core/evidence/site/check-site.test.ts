import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { detectPlatform } from '../../../../src/core/evidence/platforms/detect.ts';
import { UnreachableSite } from '../../../../src/core/evidence/site/fetch-robots.ts';
import { MAX_AT_ONCE } from '../../../../src/core/evidence/site/polite-fetcher.ts';
import { homePageOf, pagesOf, requestsFor } from '../../../../src/core/evidence/site/site-check.ts';
import { html, look, movedTo, NOINDEX, ORIGIN, urlset } from '../../../support/site.ts';

const many = (folder, length) => Array.from({ length }, (_, index) => `/${folder}/${index}`);

describe('a large site', async () => {
  const { check, paths, mostAtOnce } = await look({
    '/robots.txt': `User-agent: *\nDisallow: /old/\nDisallow: /thanks\nDisallow: /*?add=\nSitemap: ${ORIGIN}/index.xml\n`,
    '/index.xml': `<sitemapindex>${['a.xml', 'b.xml.gz'].map((name) => `<sitemap><loc>${ORIGIN}/${name}</loc></sitemap>`).join('')}</sitemapindex>`,
    '/a.xml': urlset(...many('product', 5000)),
    '/b.xml.gz': { body: gzipSync(urlset(...many('blog', 3), ...many('old', 9), '/p?add=1')) },
    '/llms.txt': { status: 404 },
    '*': html('', '<a href="/help/faq">?</a><a href="https://other.example/x">!</a>'),
  });
  const pages = pagesOf(check).map(({ url }) => url.replace(ORIGIN, ''));

  test('gives every URL of its sitemaps', () => {
    expect(check.requests.flatMap(({ urls = [] }) => urls)).toHaveLength(5013);
  });

  test('is asked for 40 pages, each once, four at a time', () => {
    expect(pages).toHaveLength(40);
    expect(new Set(paths).size).toBe(paths.length);
    expect(mostAtOnce).toBe(4);
  });

  test('has each section and each rule in the sample', () => {
    expect(pages).toEqual(expect.arrayContaining(['/', '/blog/0', '/help/faq', '/old/0']));
  });

  test('is never asked for a blocked query, and no other host is asked', () => {
    expect(paths.filter((path) => path.includes('?') || !path.startsWith('/'))).toEqual([]);
  });
});

test('nothing is requested that could act, or that only a rule or a blocked link names', async () => {
  const links = [
    '/shop/?add-to-cart=12',
    '/shop/?page=2',
    '/blackhole/',
    '/logout',
    '/wp-admin/',
    '/cart/',
    '/moved',
  ];
  const { paths } = await look(
    {
      '/robots.txt':
        'User-agent: *\nDisallow: /cron.php\nDisallow: /install.php\nDisallow: /blackhole/\n',
      '/sitemap.xml': urlset('/checkout/', '/?action=delete', '/?p=1'),
      '/moved': movedTo('/sign-out'),
      '*': html(
        '',
        `${links.map((link) => `<a href="${link}">`).join('')}<a rel=nofollow href=/trap>`,
      ),
    },
    { hints: ['/cron.php', '/logout'] },
  );
  expect(paths.sort()).toEqual([
    '/',
    '/?p=1',
    '/llms.txt',
    '/moved',
    '/robots.txt',
    '/sitemap.xml',
  ]);
});

test('a page that the user names is requested, if it is on the site', async () => {
  const { check, paths } = await look(
    { '/robots.txt': 'User-agent: *\nDisallow: /*?\n', '*': html() },
    { pages: ['/cart?add=1', 'https://other.example/'] },
  );
  expect(paths.filter((path) => /cart|other/.test(path))).toEqual(['/cart?add=1']);
  expect(requestsFor(check, 'named-page').map(({ outcome }) => outcome)).toEqual([
    'read',
    'not-asked',
  ]);
});

test('a host that adds a slash to every URL has all its pages read', async () => {
  const { check } = await look({
    '/robots.txt': '',
    '/sitemap.xml': urlset(...many('p', 20)),
    '*': ({ url }) => (url.endsWith('/') ? html() : movedTo(`${url}/`, 301)),
  });
  expect(pagesOf(check).filter(({ status }) => status === 200)).toHaveLength(21);
});

test.each(['60', 'Thu, 15 Jan 2026 12:01:00 GMT'])(
  'Retry-After: %s ends the requests',
  async (wait) => {
    const { check, waits, paths } = await look(
      {
        '/robots.txt': '',
        '/sitemap.xml': urlset(...many('p', 30)),
        '/llms.txt': { status: 404 },
        '/': html(),
        '*': { status: 503, headers: { 'retry-after': wait } },
      },
      { agents: ['Googlebot'] },
    );
    expect([waits, paths.length <= 4 + MAX_AT_ONCE]).toEqual([[], true]);
    expect(check.requests.at(-1).reason).toContain('asked us to wait 60 seconds');
  },
);

test('200,000 tags that are never closed are read past', async () => {
  const { check } = await look({
    '/': html('', `${'<div>'.repeat(200_000)}<script src=/a.js></script>`),
  });
  expect(homePageOf(check).resources).toEqual([[`${ORIGIN}/a.js`, 'script']]);
});

test('a busy site is waited for, and then left alone', async () => {
  const { check, waits, paths } = await look({
    '/robots.txt': '',
    '/sitemap.xml': urlset(...many('p', 100)),
    '/llms.txt': { status: 404 },
    '/': html(),
    '*': { status: 429, headers: { 'retry-after': '2' } },
  });
  expect(new Set(waits)).toEqual(new Set([2000]));
  expect(paths.filter((path) => path.startsWith('/p/')).length).toBeLessThanOrEqual(8);
  expect(check.requests.map(({ reason }) => reason).join()).toContain('asked for fewer requests');
});

test('stalled sitemaps are given up together', async () => {
  const named = many('maps', 50).map((path) => `Sitemap: ${ORIGIN}${path}\n`);
  const { paths } = await look({
    '/robots.txt': named.join(''),
    '/': html(),
    '*': { failure: 'It took too long.', cause: 'timeout' },
  });
  expect(paths.filter((path) => path.startsWith('/maps/')).length).toBeLessThanOrEqual(5);
});

test('a robots.txt that gets no answer ends the check', async () => {
  await expect(look({ '*': { failure: 'No.', cause: 'ours' } })).rejects.toThrow(UnreachableSite);
});

test('no cookie is kept', async () => {
  const { check } = await look({
    '/robots.txt': { headers: { 'set-cookie': 'id=SECRET' } },
    '/': { ...html(), headers: { 'set-cookie': 'id=SECRET' } },
  });
  expect(JSON.stringify(check)).not.toContain('SECRET');
});

test('a page gives its tags and files, but nothing from comments or scripts', async () => {
  const { check } = await look({
    '/': html(
      `<BASE href="/t/"><!-- ${NOINDEX} --><script>'${NOINDEX}'</script><meta name=googlebot content=NONE>
       <link rel="Stylesheet" href="a.css?x=1&amp;y=2"><link rel=preload as=font href=/f.woff2>
       <link rel=canonical href=/home><meta property="og:image" content="/og.png">`,
      '<img src="data:," data-src="//cdn.example/i.png">',
    ),
  });
  expect(homePageOf(check)).toMatchObject({
    noindex: ['googlebot'],
    canonical: `${ORIGIN}/home`,
    previewImages: [`${ORIGIN}/og.png`],
    resources: [
      [`${ORIGIN}/t/a.css?x=1&y=2`, 'stylesheet'],
      [`${ORIGIN}/f.woff2`, 'font'],
      ['https://cdn.example/i.png', 'image'],
    ],
  });
});

test.each([
  ['wordpress', '<meta name="generator" content="WordPress 6.8">'],
  ['wordpress', '<link rel=stylesheet href="/wp-content/themes/a/style.css">'],
  ['wordpress shop', '<script src="/wp-content/plugins/woocommerce/a.js"></script>'],
  [
    'rank-math',
    '<meta name="generator" content="WordPress 6.8"><script type="application/ld+json" class="rank-math-schema">{}</script>',
  ],
  [
    'yoast shop',
    '<meta name="generator" content="WooCommerce 9"><script type="application/ld+json" class="yoast-schema-graph">{}</script>',
  ],
  ['shopify', '<link rel=stylesheet href="/cdn/shop/t/4/assets/base.css">'],
  [
    'wix',
    '<meta name="generator" content="Wix.com Website Builder"><script src="/wp-content/a.js"></script>',
  ],
  ['squarespace', '<!-- This is Squarespace. -->'],
  ['magento', '<script src="/static/version17/frontend/Magento/luma/en_US/a.js"></script>'],
  ['drupal', '<meta name="Generator" content="Drupal 10 (https://www.drupal.org)">'],
  ['joomla', '<meta name="generator" content="Joomla! - Open Source Content Management">'],
  ['blogger', "<meta content='blogger' name='generator'/>"],
  ['next', '<script src="/_next/static/chunks/a.js"></script>'],
  [undefined, '<img src="/wp-content/uploads/a.png">'],
  [undefined, '<script src="https://widgets.example/wp-content/plugins/a.js"></script>'],
  [undefined, '<p>Look for &lt;script class="yoast-schema-graph"&gt;.</p>'],
])('the platform is %s for %s', async (name, head) => {
  const found = detectPlatform(homePageOf((await look({ '/': html(head) })).check), []);
  expect(found && found.id + (found.isShop ? ' shop' : '')).toBe(name);
});
