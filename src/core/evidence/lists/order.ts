import { memoize } from '../../base/memo.ts';
import type { UrlList } from './url-list.ts';

function compareText(a = '', b = ''): number {
  return a < b ? -1 : Number(a > b);
}

// Each takes a second or so for a million URLs, and no edit changes it.
export const urlOrderOf = memoize(({ sites, paths }: UrlList) =>
  Uint32Array.from(
    [...paths.keys()].sort(
      (a, b) => compareText(sites[a], sites[b]) || compareText(paths[a], paths[b]),
    ),
  ),
);
export const weightOrderOf = memoize(({ weights }: UrlList) =>
  Uint32Array.from([...weights.keys()].sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0))),
);

/** A stable sort in linear time, for keys that are few. */
export function sortByKey(order: Uint32Array, keyOf: (index: number) => number): Uint32Array {
  const starts = new Map<number, number>();
  for (const index of order) starts.set(keyOf(index), (starts.get(keyOf(index)) ?? 0) + 1);
  let next = 0;
  for (const [key, size] of [...starts].sort(([a], [b]) => a - b)) {
    starts.set(key, next);
    next += size;
  }
  const sorted = new Uint32Array(order.length);
  for (const index of order) {
    const at = starts.get(keyOf(index)) ?? 0;
    sorted[at] = index;
    starts.set(keyOf(index), at + 1);
  }
  return sorted;
}
