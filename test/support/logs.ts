import { readLogs } from '../../src/core/evidence/logs/read-logs.ts';

export const GOOGLE = {
  address: '66.249.66.7',
  header: 'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
};
export const FIREFOX = {
  address: '192.0.2.7',
  header: 'Mozilla/5.0 (X11; Linux x86_64; rv:130.0) Gecko/20100101 Firefox/130.0',
};

export function combined(target, { address, header } = GOOGLE, day = 1, status = 200) {
  return `${address} - - [${String(day).padStart(2, '0')}/Dec/2026:07:00:27 +0000] "GET ${target} HTTP/1.1" ${status} 1000 "-" "${header}"\n`;
}

/** Each content as a log, in pieces that cut through lines and characters. */
export function sourcesOf(contents, size = 97) {
  async function* pieces(bytes) {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  return [contents].flat().map((content, index) => ({
    name: `log${index + 1}`,
    chunks: () => pieces(Buffer.from(content)),
  }));
}

export async function readAsLogs(contents, options = {}, size = 97) {
  const { traffic, accounts } = await readLogs(sourcesOf(contents, size), options);
  const totals = traffic.totalsFor(options.host ?? traffic.rankedHosts()[0] ?? '');
  return { traffic, totals, accounts };
}

/** The same numbers for the same seed, each below `limit`. */
export function seeded(seed) {
  return (limit) =>
    Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

/** A shop with planted traps, whose well-known names and values come from the seed. `good` is every page that must stay open. */
export function plantedShop(seed) {
  const below = seeded(seed);
  const pick = (items) => items[below(items.length)];
  const some = (amount, make) => Array.from({ length: amount }, (_, index) => make(index));
  const word = (length = 5 + below(4)) =>
    some(length, () => pick([...'abcdefghiklmnoprstuvz'])).join('');
  const [paging, sort, campaign, session, term, finder] = [
    ['page', 'paged', 'p', 'seite'],
    ['sort', 'orderby', 'sort_by'],
    ['utm_source', 'gclid'],
    seed % 2 ? ['jsessionid'] : ['PHPSESSID', 'osCsid'],
    ['q', 'query', 'search'],
    ['search', 'suche'],
  ].map(pick);
  const [events, article, version] = some(3, () => word());
  const facets = ['size', 'color', 'brand', 'material', 'gender']
    .slice(0, 3 + below(3))
    .map((name, index) => [name, some(8, (at) => (index === 0 ? String(36 + at) : word()))]);
  const categories = some(30, () => `/${pick(['c', 'shop'])}/${word()}`);
  const products = some(400, () => `/p/${word()}-${word()}`);
  const [orders, campaigns] = [some(4, () => word()), some(6, () => word())];
  const pair = ([name, values]) => `${name}=${pick(values)}`;
  const landing = some(3, () => `${pick(categories)}?${pair(facets[1])}`);
  const listed = [
    '/',
    ...categories,
    ...products.slice(0, 300),
    ...landing,
    `/${events}/`,
    `/${events}/2026-summer-fair`,
  ];
  const good = [
    ...listed,
    ...products.slice(300),
    ...categories.flatMap((path) => some(5, (page) => `${path}?${paging}=${page + 2}`)),
    ...some(60, (id) => `/read.php?${article}=${1000 + 7 * id}`),
    ...some(40, (id) => `/blog/${2015 + (id % 10)}/0${1 + (id % 9)}/${word()}`),
    ...some(30, () => `/static/${word()}.${pick(['css', 'js'])}?${version}=${word(12)}1a`),
    ...categories.flatMap((path) => ['de', 'fr'].map((language) => `${path}?hl=${language}`)),
    `/static/app.css?${campaign}=${campaigns[0]}`,
  ];
  const traps = [
    ...some(
      4,
      () => () =>
        `${pick(categories)}?${facets.toSpliced(below(facets.length), 1).map(pair).join('&')}`,
    ),
    () =>
      `${pick(categories)}?${below(2) ? `${paging}=${2 + below(4)}&` : ''}${sort}=${pick(orders)}`,
    () => `${pick(products)}?${campaign}=${pick(campaigns)}`,
    () =>
      `${pick(products)}${seed % 2 ? ';' : '?'}${session}=${some(24, () => below(16).toString(16)).join('')}`,
    () => `/${finder}?${term}=${some(1 + below(2), () => word()).join('+')}`,
  ];
  const waste = some(9000, () => pick(traps)());
  return {
    listed,
    good,
    waste,
    log: [...good, ...good, ...waste].map((path) => combined(path)).join(''),
  };
}
