import { seeded } from './logs.ts';

// Made-up crawls, each after the URLs of a kind of site. `listed` is its sitemap, and `good` the rest of its content.

const below = seeded(7);
const pick = (items) => items[below(items.length)];
export const some = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));
const word = () => some(5 + below(4), () => pick([...'abcdefghiklmnoprstuvz'])).join('');
const slug = () => `${word()}-${word()}`;
const hex = () => some(32, () => below(16).toString(16)).join('');
const subsetOf = (items) => items.filter(() => below(2));

const categories = some(12, () => `/shop/${word()}`);
const products = some(120, () => `/product/${slug()}`);
const shop = ['/', ...categories, ...products.slice(0, 90)];
const paging = categories.flatMap((path) => some(3, (page) => `${path}?page=${page + 2}`));
const unlisted = [...products.slice(90), ...paging];
const filters = some(4, () => [word(), some(5, word)]);
const stack = (write, least = 1) => {
  const chosen = subsetOf(filters);
  return chosen.length < least
    ? stack(write, least)
    : chosen.map(([name, values]) => write(name, pick(values)));
};
const inShop = (waste, good = []) => ({ listed: shop, good: [...unlisted, ...good], waste });
const inLanguages = (paths) =>
  paths.flatMap((path) => ['/en', '/de', '/fr'].map((language) => language + path));
const titles = some(60, () => `W${word()}_${word()}`);
const topics = some(80, (index) => `/viewtopic.php?t=${index + 1}`);
const routes = some(10, (index) => `/index.php?route=product/category&path=${20 + 7 * index}`);

const COLOURS = ['red', 'blue', 'black', 'green', 'white'];
const SIZES = ['s', 'm', 'l', 'xl'];
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);
/** A shop whose listings are `lists`, and whose crawl traps come from `traps` in equal parts. */
const platform = (lists, pager, traps) => ({
  listed: ['/', ...lists, ...products.slice(0, 90)],
  good: [
    ...products.slice(90),
    ...lists.flatMap((path) => some(40, (page) => path + pager(page + 2))),
  ],
  waste: traps.flatMap((trap) => some(120, () => trap(pick(lists)))),
});

/** Crawl traps that have well-known names, or loop. */
export const CRAWLS = {
  WooCommerce: platform(
    some(8, () => `/product-category/${word()}/`),
    (page) => `page/${page}/`,
    [
      (list) => `${list}?filter_color=${pick(COLOURS)}&filter_size=${pick(SIZES)}`,
      (list) => `${list}?min_price=${below(50)}&max_price=${50 + below(50)}`,
      (list) => `${list}page/${2 + below(4)}/?orderby=${pick(['price', 'date', 'rating'])}`,
      (list) => `${list}?add-to-cart=${below(900)}`,
      () => `/?s=${word()}&post_type=product`,
      () => `${pick(products)}?replytocom=${below(9000)}`,
    ],
  ),
  Shopify: platform(
    some(8, () => `/collections/${word()}`),
    (page) => `?page=${page}`,
    [
      (list) => `${list}?filter.v.option.color=${pick(COLOURS)}&filter.v.price.gte=${below(90)}`,
      (list) => `${list}?page=${2 + below(9)}&sort_by=${pick(['price-ascending', 'best-selling'])}`,
      (list) => `${list}/${pick(COLOURS)}+${word()}`,
      () => `/search?q=${capitalized(word())}`,
    ],
  ),
  Magento: platform(
    some(8, () => `/shop/${word()}.html`),
    (page) => `?p=${page}`,
    [
      (list) => `${list}?color=${49 + below(9)}&price=${below(9)}0-100&size=${166 + below(5)}`,
      (list) => `${list}?p=${2 + below(9)}&product_list_order=${pick(['name', 'price'])}`,
      () => `/catalogsearch/result/?q=${word()}`,
      () => `/wishlist/index/add/product/${below(900)}/`,
      () => `${pick(products)}?PHPSESSID=${hex()}`,
    ],
  ),
  PrestaShop: platform(
    some(8, (id) => `/${id + 3}-${word()}`),
    (page) => `?page=${page}`,
    [
      (list) => `${list}?q=Color-${capitalized(pick(COLOURS))}/Size-${pick(SIZES).toUpperCase()}`,
      (list) => `${list}?order=product.${pick(['price', 'name'])}.${pick(['asc', 'desc'])}`,
      () => `/cart?add=1&id_product=${below(900)}&token=${hex()}`,
      () => `/search?controller=search&s=${word()}`,
    ],
  ),
  Drupal: platform(
    some(3, () => `/${word()}`),
    (page) => `?page=${page}`,
    [
      (list) => `${list}?f%5B0%5D=topic%3A${below(40)}&f%5B1%5D=year%3A${2000 + below(20)}`,
      () => `/search/node?keys=${word()}`,
      () => `/user/login?destination=/node/${below(900)}`,
    ],
  ),
  DokuWiki: {
    listed: titles.map((title) => `/doku.php?id=${title}`),
    good: some(20, () => `/lib/exe/fetch.php?media=${word()}.png`),
    waste: titles.flatMap((title) =>
      [
        'do=edit',
        'do=revisions',
        'do=backlink',
        'do=login&sectok=',
        `rev=17${10_000_000 + below(1e7)}`,
      ].map((query) => `/doku.php?id=${title}&${query}`),
    ),
  },
  'a session in the path': inShop(some(200, () => `${pick(products)};jsessionid=${hex()}`)),
  'cart and wishlist links': inShop(
    products.flatMap((path, id) => [
      `${pick(categories)}?add-to-cart=${id + 1}`,
      `/wishlist/add/${id}/${hex()}`,
      `/login?back=${encodeURIComponent(path)}`,
    ]),
  ),
  'search below each town': inShop(
    some(150, () => `/${pick(filters[1][1])}/search/${word()}`),
    some(30, (id) => `/recherche/projet-${id}`),
  ),
  'relative links that loop': inShop(
    some(60, () => `${pick(categories)}/${'help/about/'.repeat(3 + below(5))}`),
  ),
  'a wiki whose actions are under another script': {
    listed: titles.map((title) => `/wiki/${title}`),
    good: some(20, () => `/w/load.php?lang=en&modules=${word()}&only=styles&skin=vector`),
    waste: titles.flatMap((title) =>
      [
        'action=edit',
        'action=edit&section=1',
        'action=history',
        'printable=yes',
        ...some(4, () => `oldid=${below(90_000)}`),
        `diff=prev&oldid=${below(90_000)}`,
      ].map((query) => `/w/index.php?title=${title}&${query}`),
    ),
  },
  'a forum with sessions': {
    listed: topics.slice(0, 60),
    good: [
      ...topics.slice(60),
      ...topics.slice(0, 9).map((path) => `${path}&start=15`),
      ...topics.slice(0, 3).map((path) => `${path}&start=30`),
    ],
    waste: some(300, () => `${pick(topics)}&sid=${hex()}`),
  },
  'a shop behind one script': {
    listed: [
      ...routes.slice(0, 7),
      ...some(60, (id) => `/index.php?route=product/product&product_id=${300 + 3 * id}`),
    ],
    good: [
      '/',
      ...routes.slice(7),
      ...routes.map((path) => `${path}&page=2`),
      ...some(30, (id) => `/index.php?route=product/product&product_id=${900 + 3 * id}`),
    ],
    waste: routes.flatMap((path) =>
      ['name', 'price', 'rating'].flatMap((sort) =>
        ['ASC', 'DESC'].flatMap((order) =>
          ['', '&limit=25', '&limit=50'].map(
            (limit) => `${path}&sort=${sort}&order=${order}${limit}`,
          ),
        ),
      ),
    ),
  },
};

/** Crawl traps that only the owner can tell from content. */
export const UNNAMED_TRAPS = {
  'filters as pairs of folders': inShop(
    some(600, () => `${pick(categories)}/${stack((name, value) => `${name}/${value}`).join('/')}`),
    categories.map((path) => `${path}/page/2`),
  ),
  'filters as folders with a prefix, in three languages': {
    listed: inLanguages(shop),
    good: inLanguages(unlisted),
    waste: inLanguages(
      some(
        300,
        () => `${pick(categories)}/${stack((name, value) => `${name}-${value}`).join('/')}`,
      ),
    ),
  },
  'filters as bare folders': inShop(
    some(900, () => `${pick(categories)}/${stack((_, value) => value, 2).join('/')}`),
    categories.map((path) => `${path}/${filters[0][1][0]}`),
  ),
  'filters as a list of tags': inShop(
    some(500, () => `${pick(categories)}/${stack((_, value) => value, 2).join('+')}`),
    some(40, (id) => `/news/7,1148,${30_000 + id},${slug()}.html`),
  ),
  'filters on one listing': inShop(
    some(600, () => `/shop?${stack((name, value) => `${name}=${value}`, 2).join('&')}`),
    [
      '/shop',
      ...some(8, (page) => `/shop?page=${page + 2}`),
      ...filters.flatMap(([name, values]) => values.map((value) => `/shop?${name}=${value}`)),
    ],
  ),
  'filters that are numbered from 1': inShop(
    some(600, () => `${pick(categories)}?${stack((name) => `${name}=${1 + below(6)}`).join('&')}`),
  ),
  'filters as a list in one parameter': inShop(
    some(400, () => `/browse?f=${stack((name, value) => `${name}%7C${value}`, 2).join('%2C')}`),
    filters[0][1].map((value) => `/browse?f=${value}`),
  ),
  'price ranges': inShop(
    some(200, () => `${pick(categories)}?${filters[0][0]}=${below(500)}-${500 + below(500)}`),
  ),
  'a link of its own on each product, in no known language': inShop(
    products.map((path, id) => `${path}?lisaa=${700 + 3 * id}`),
  ),
  'a query with no name': inShop(
    some(150, () => `/?${word()}`),
    some(4, (page) => `/?paged=${page + 2}`),
  ),
  'a calendar in the path': inShop(
    some(
      500,
      () => `/events/${pick([1990, 2030]) + below(30)}-${String(1 + below(12)).padStart(2, '0')}/`,
    ),
    ['/events/', '/events/2026-12/', '/events/2027-01/', '/events/2019-summer-fair/'],
  ),
  'a calendar in a parameter': inShop(
    some(500, () => `/agenda?d=${1 + below(28)}.${1 + below(12)}.${2030 + below(60)}`),
    ['/agenda', '/agenda?d=24.12.2026', '/agenda?d=2.1.2027'],
  ),
};

const towns = some(15, word);
const trades = some(8, word);
const lyrics = some(300, word);

/** Content that looks like a crawl trap. None of it is in the shop's sitemap. */
export const LOOKALIKES = {
  'seasons by year': products.flatMap((path) => some(4, (year) => `${path}?season=${2019 + year}`)),
  'chapters by name': products.flatMap((path) =>
    ['one', 'two'].map((name) => `${path}?chapter=${name}`),
  ),
  'deep pagination': categories.flatMap((path) => some(300, (page) => `${path}?p=${page + 2}`)),
  'sizes in s': products.flatMap((path) => SIZES.map((size) => `${path}?s=${size}`)),
  'one colour at a time': categories.flatMap((path) =>
    COLOURS.map((name) => `${path}?color=${name}`),
  ),
  'articles about searching': some(60, () => `/search/${slug()}`),
  'papers by id': some(60, (id) => `/research-papers/view?id=${word()}${id}`),
  'research projects': some(60, (id) =>
    id % 2 ? `/recherche/projet-${id}` : `/recherche/${word()}`,
  ),
  'images with no extension': some(60, (id) => [
    `/image/${id}`,
    ...['max', '50x50'].map((size) => `/image/${id}?name=a${id}.jpg&wh=${size}`),
  ]).flat(),
  'a script that serves styles': [
    '/lib/css.php',
    ...some(40, () => `/lib/css.php?t=main&seed=${hex()}`),
  ],
  'resized images': some(
    60,
    (id) => `/_next/image?url=${encodeURIComponent(products[id])}&w=640&q=75`,
  ),
  'trades in towns': towns.flatMap((town) => [
    `/in/${town}`,
    ...trades.flatMap((trade) => [`/in/${town}/${trade}`, `/in/${town}/${trade}/${slug()}`]),
  ]),
  'a manual in versions and languages': ['', '/v1', '/v2', '/latest'].flatMap((version) =>
    ['', '/de', '/fr'].flatMap((language) =>
      [
        '',
        ...trades.flatMap((part) => [`/${part}`, ...towns.map((page) => `/${part}/${page}`)]),
      ].map((path) => `/docs${version}${language}${path}`),
    ),
  ),
  'sections that share ids': ['news', 'blog', 'jobs'].flatMap((section) => [
    `/index.php?page=${section}`,
    ...some(25, (id) => `/index.php?page=${section}&id=${40 + 3 * id}`),
  ]),
  'one script in three languages': inLanguages([
    '/index.php',
    ...some(25, (id) => `/index.php?story=${40 + 3 * id}`),
  ]),
  'categories with paging, by query': [
    '/blog/',
    ...some(6, (page) => `/blog/?seite=${page + 2}`),
    ...towns.flatMap((town) => [
      `/blog/?cat=${town}`,
      ...some(4, (page) => `/blog/?cat=${town}&seite=${page + 2}`),
    ]),
  ],
  'photos in albums': towns.flatMap((town) => [
    `/album/${town}`,
    ...some(8, () => `/album/${town}?photo=${below(90_000)}`),
  ]),
  'product variants': products.map((path, id) => `${path}?variant=${90_000 + 11 * id}`),
  'a daily archive': some(
    90,
    (day) => `/comic?date=20${10 + (day % 16)}-0${1 + (day % 9)}-${10 + (day % 17)}`,
  ),
  'a wiki that names its pages in the query': ['/wiki', ...titles.map((title) => `/wiki?${title}`)],
  'pages by path in q': some(60, (id) => `/?q=${id % 2 ? `node/${id}` : slug()}`),
  'quotes by number': ['/quotes', ...some(40, (id) => `/quotes?quote=${40 + 3 * id}`)],
  'each town’s history': towns.flatMap((town) => [`/in/${town}`, `/in/${town}/history`]),
  'seasons and episodes': towns.flatMap((show) => [
    `/tv/${show}`,
    ...some(3, (season) => [
      `/tv/${show}?sn=${season + 1}`,
      ...some(5, (episode) => `/tv/${show}?sn=${season + 1}&ep=${episode + 1}`),
    ]).flat(),
  ]),
  'song titles with plus signs': some(
    600,
    () => `/song/${some(2 + below(3), () => pick(lyrics)).join('+')}`,
  ),
  'towns with their states': some(
    60,
    (id) => `/wiki/T${word()},_S${trades[id % 8]}${id % 3 ? '' : ',_Usa'}`,
  ),
  'languages by their names': products.flatMap((path) =>
    ['deutsch', 'francais'].map((name) => `${path}?language=${name}`),
  ),
  'paging with a page for all': categories.flatMap((path) =>
    ['all', 'last', 5, 6].map((page) => `${path}?pg=${page}`),
  ),
  'paging by a cursor': some(60, () => `${pick(categories)}?cursor=${hex()}`),
  'ids that look like years': some(80, (id) => `/story?no=${2000 + 7 * id}`),
  'threads that look like dates': some(300, (id) => `/thread/${500 + 13 * id}/${1 + (id % 3)}`),
  'places on a map': some(60, () => `/map/${below(90)}.${below(999)},${below(90)}.${below(999)}`),
};

export const SHOP = { listed: shop, good: unlisted };
