import { createMatcher, findCrawler, parse } from '../../src/index.ts';

const WORDS =
  `cart account checkout search admin feed tag login logout register password order orders user
  service services catalog review customer report app lib api cache core module plugin language log
  tips sort share-widget oembed drafts thank-you my-account wp-admin add-to-cart`.split(/\s+/);
const NAMES = WORDS.flatMap((word) => [`${word}ing-ledger`, `${word}-counter`, `best-${word}`]);
const SECTIONS =
  '/ /products/ /fr/products/ /collections/ /collections/all/products/ /product-category/ /blogs/news/ /pages/ /2026/05/ /user/ /filter/ /media/';
const ASSET_FOLDERS =
  '/assets /cdn/shop/t/1/assets /wp-content/uploads /wp-content/plugins/shop /wp-includes/js /core/misc /modules/mod_menu /components/com_shop /plugins/system/a /media/catalog/product /static/frontend/lib';

const URLS = [
  '/',
  ...SECTIONS.split(' ').flatMap((section) =>
    NAMES.flatMap((name) =>
      ['', '/', '.html', '?page=2', '?variant=1&border=red&CSID=2'].map(
        (end) => section + name + end,
      ),
    ),
  ),
  ...['/products/', '/collections/', '/blogs/news/'].flatMap((section) =>
    WORDS.map((word) => section + word),
  ),
  ...ASSET_FOLDERS.split(' ').flatMap((folder) =>
    [
      'cart.js',
      'checkout.css?ver=6',
      'search.js?v=1',
      'account.png',
      'user.jpg?s=96',
      'a.webp',
    ].map((file) => `${folder}/${file}`),
  ),
];

/** The products, categories, articles, CSS, JavaScript and images that a text blocks for search and ads. */
export function blockedAmongOrdinary(text) {
  const file = parse(text);
  return ['Googlebot', 'Googlebot-Image', 'Bingbot', 'AdsBot-Google'].flatMap((agent) => {
    const match = createMatcher(file, findCrawler(agent));
    return URLS.filter((url) => !match(url).allowed);
  });
}
