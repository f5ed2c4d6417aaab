import { parse } from '../../src/index.ts';

export const ORIGIN = 'https://www.example.com';

const WORDS =
  'shop blog news products category help about images static en de article boots guide docs account search team'.split(
    ' ',
  );

/** By workload, the kinds of path that take turns. */
export const WORKLOADS = {
  mixed: ['page', 'match'],
  'near a rule': ['nearMiss', 'match'],
  altered: ['page', 'match', 'cutShort', 'upperCase', 'page', 'match', 'folder', 'joined'],
};

/** URLs in request form, the same on every run. All but the ordinary pages are built on the file's own patterns. */
export function urlsFor(text, amount, workload = 'mixed') {
  let seed = 9309;
  const below = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
  const pick = (items) => items[below(items.length)];
  const patterns = parse(text).lines.filter(
    ({ key, value }) => key.endsWith('allow') && value.startsWith('/'),
  );
  const matching = () =>
    pick(patterns)
      .value.replace(/\$$/, '')
      .replaceAll('*', () => pick(WORDS));
  const paths = {
    page: (id, index) =>
      `/${pick(WORDS)}/${pick(WORDS)}/${pick(WORDS)}-${id}${pick(['', '', '.html', `?page=${index % 40}`])}`,
    match: (id) => matching() + id,
    // It follows the rule up to its last character.
    nearMiss: (id) => matching().replace(/(?<=.).$/, '') + id,
    cutShort: (id, index, path = matching()) => path.slice(0, 1 + below(path.length - 1)),
    upperCase: (id) => matching().toUpperCase() + id,
    folder: () => matching().replace(/(?<=\/)[^/]+\/?$/, ''),
    joined: (id) => matching() + matching() + id,
  };
  const kinds = WORKLOADS[workload];
  return Array.from({ length: amount }, (_, index) => {
    const path = paths[kinds[index % kinds.length]](index.toString(36), index);
    return new URL(ORIGIN + path).href;
  });
}
