import { getOrCreate, memoize } from '../../base/memo.ts';
import { isTrainingSwitch, searchCatalogue } from '../../robots/crawlers/catalogue.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { differences, type Difference } from '../../robots/proof/differences.ts';
import { defaultBlock } from '../../robots/proof/site-state.ts';
import { directive } from '../../robots/readings/fields.ts';
import type { AnyReading } from '../../robots/readings/reading.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { scanLines } from '../../robots/syntax/scan.ts';
import { isFullyBlocked, isSearchEngine, MAIN_ENGINES } from './site-blocks.ts';

/** The first difference of each kind between some rules and those that they are held against. */
export interface AccessGap {
  /** Allowed, though the others block it. */
  extra?: Difference;
  /** Blocked, though the others allow it. */
  missing?: Difference;
}

/** Whatever the proof cannot settle counts as a difference. */
export function gapBetween(reference: RuleSet, set: RuleSet): AccessGap {
  const gap: AccessGap = {};
  for (const difference of differences(reference, set, new Budget())) {
    gap[difference.before?.blocks ? 'extra' : 'missing'] ??= difference;
    if (gap.extra && gap.missing) break;
  }
  return gap;
}

/** What one search engine can crawl, as rules that can be given to any crawler. */
export class SearchAccess {
  /** Spelled so that every crawler reads them, and with the folder that Google adds for an index page. */
  readonly rules: string[];
  private readonly sets = new Map<AnyReading, RuleSet>();
  private readonly gaps = new Map<RuleSet, AccessGap>();

  constructor(
    file: RobotsFile,
    readonly engine: Crawler,
  ) {
    const rules = ruleSetFor(file, engine).rules.flatMap(
      ({ field, pattern, source, forIndexPage }) =>
        // Any other value matches no URL, so a copy would only repeat a mistake.
        source && /^[/*]/.test(source.value)
          ? [directive(field, forIndexPage ? pattern : source.value)]
          : [],
    );
    this.rules = [...new Set(rules)];
  }

  gapTo(set: RuleSet): AccessGap {
    const { reading } = set;
    const own = getOrCreate(this.sets, reading, () =>
      RuleSet.of(reading, scanLines(this.rules.join('\n'))),
    );
    return getOrCreate(this.gaps, set, () => gapBetween(own, set));
  }
}

export function isMostlyBlocked(file: RobotsFile, crawler: Crawler): boolean {
  return defaultBlock(ruleSetFor(file, crawler)) !== null;
}

function referenceEngines(file: RobotsFile): Crawler[] {
  const main = MAIN_ENGINES.map((name) => resolveCrawler(name));
  const allowed = main.filter((engine) => !isMostlyBlocked(file, engine));
  if (allowed.length > 0) return allowed;
  const others = searchCatalogue('').filter(
    (crawler) => isSearchEngine(crawler) && !crawler.ignoresStar,
  );
  const engine = [...main, ...others].find((candidate) => !isFullyBlocked(file, candidate));
  return engine ? [engine] : [];
}

/**
 * The access that search engines have: that of Google and of Bing, the stricter first. An engine that is
 * blocked from most of the site counts only if both are. Empty where no search engine can crawl at all.
 */
export const searchAccessIn = memoize((file: RobotsFile): SearchAccess[] => {
  const accesses = referenceEngines(file).map((engine) => new SearchAccess(file, engine));
  const [first, second] = accesses;
  if (!first || !second) return accesses;
  const { extra, missing } = first.gapTo(ruleSetFor(file, second.engine));
  return missing && !extra ? [second, first] : accesses;
});

/** The opt-out from training fetches nothing and takes no `*` rules, so without a group it says nothing. */
function isUnusedOptOut(file: RobotsFile, crawler: Crawler): boolean {
  return (
    isTrainingSwitch(crawler) &&
    Boolean(crawler.ignoresStar) &&
    selectGroups(file, crawler).groups.length === 0
  );
}

/** How a crawler's access differs from that of the search engine that it comes closest to. */
export function gapToSearch(
  file: RobotsFile,
  crawler: Crawler,
  accesses = searchAccessIn(file),
): AccessGap {
  if (isUnusedOptOut(file, crawler)) return {};
  const gaps = accesses.map((access) => access.gapTo(ruleSetFor(file, crawler)));
  const within = gaps.find(({ extra }) => !extra);
  // No more than one engine and no less than one is the access that search engines have.
  if (within && gaps.some(({ missing }) => !missing)) return {};
  return within ?? gaps.at(-1) ?? {};
}
