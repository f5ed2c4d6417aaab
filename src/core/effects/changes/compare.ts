import { everyone, notCovered } from '../../robots/crawlers/everyone.ts';
import type { Crawler, Verdict } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { outcomesOf, resultOf } from './outcomes.ts';

export interface Comparison {
  /** `same` is proved for every URL, and `different` by at least one confirmed example. */
  result: 'same' | 'different' | 'unproven';
  /** For each crawler, one example for each pair of deciding lines, up to 1,000. */
  changes: { crawler: Crawler; url: string; before: Verdict; after: Verdict }[];
  /** For each crawler, the pairs of rules that the search could not settle, up to 1,000. */
  unproven: { crawler: Crawler; beforeLine: number | null; afterLine: number | null }[];
  /** Where no crawlers were given, those for whom `same` is not proved. */
  notCovered: Crawler[];
}

/** Without a cap, a rewrite of a large file would list its every rule once for every crawler. */
const MAX_PER_CRAWLER = 1000;

/**
 * Compares two files for every URL. By default it does so for the catalogue, every name in either
 * file and one unlisted name.
 */
export function compare(before: RobotsFile, after: RobotsFile, crawlers?: Crawler[]): Comparison {
  const outcomes = outcomesOf(
    before,
    after,
    crawlers ?? structuredClone(everyone(before, after)),
    Boolean(crawlers),
  );
  const comparison: Comparison = {
    result: resultOf(outcomes),
    changes: [],
    unproven: [],
    notCovered: crawlers ? [] : structuredClone(notCovered),
  };
  for (const outcome of outcomes) {
    for (const crawler of outcome.crawlers) {
      for (const { url, before, after } of outcome.changes.slice(0, MAX_PER_CRAWLER)) {
        comparison.changes.push({ crawler, url, before, after });
      }
      for (const doubt of outcome.doubts.slice(0, MAX_PER_CRAWLER)) {
        comparison.unproven.push({ crawler, ...doubt });
      }
    }
  }
  return comparison;
}
