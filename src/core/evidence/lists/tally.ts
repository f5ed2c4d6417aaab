import { UrlList } from './url-list.ts';

export interface Tally {
  count: number;
  weight: number;
  /** Requests under the chosen crawler's name, where the list has a log. */
  hits: number;
}

export function emptyTally(): Tally {
  return { count: 0, weight: 0, hits: 0 };
}

export function addTally(sum: Tally, { count, weight, hits }: Tally): void {
  sum.count += count;
  sum.weight += weight;
  sum.hits += hits;
}

/** Returns the function that adds a listed URL to a tally. */
export function counterFor(list: UrlList, agent: string): (tally: Tally, index: number) => void {
  const hits = list.hitsOf(agent);
  return (tally, index) => {
    tally.count++;
    tally.weight += list.weights[index] ?? 0;
    if (hits.size > 0) tally.hits += hits.get(index) ?? 0;
  };
}
