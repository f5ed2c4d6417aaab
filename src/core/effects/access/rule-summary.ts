import { getOrCreate, groupBy, memoize } from '../../base/memo.ts';
import { isUnlisted } from '../../robots/crawlers/everyone.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import { keyOf } from '../../robots/match/terms.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { differences } from '../../robots/proof/differences.ts';
import { defaultBlock } from '../../robots/proof/site-state.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { summedUp } from './describe.ts';
import { entriesOf, type Entry } from './entries.ts';
import { isFullyBlocked } from './site-blocks.ts';

/** What a rule set amounts to. */
export interface RuleSummary {
  /** `undescribed` gathers those past the limit. */
  state: 'allowed' | 'mostly-allowed' | 'mostly-blocked' | 'blocked' | 'undescribed';
  entries: Entry[];
  set: RuleSet;
}

/** Where one treatment is nearly another, only what sets it apart. They differ at `example`. */
export interface Contrast {
  extra: Entry[];
  missing: Entry[];
  example: string | null;
}

/** Over all crawlers, so that thousands of names which share a large group cannot multiply out. */
const MAX_RULES_DESCRIBED = 120_000;
const SMALL_SET = 100;

function stateOf(file: RobotsFile, crawler: Crawler): RuleSummary['state'] {
  const set = ruleSetFor(file, crawler);
  if (isFullyBlocked(file, crawler)) return 'blocked';
  if (defaultBlock(set)) return 'mostly-blocked';
  return summedUp(set).every(({ statement }) => statement.allowed) ? 'allowed' : 'mostly-allowed';
}

function keyOfEntry(entry: Entry): string {
  return `${keyOf(entry)} ${entry.allowed} ${entry.only} ${entry.exceptions.map(keyOf).sort().join()}`;
}

/** A URL that two sets judge differently. That the standard always allows the file itself is no news. */
function exampleApart(a: RuleSet, b: RuleSet, budget: Budget): string | null {
  if (a === b) return null;
  for (const { path } of differences(a, b, budget))
    if (path !== null && path !== '/robots.txt') return path;
  return null;
}

export function contrastOf(own: RuleSummary, usual: RuleSummary, budget: Budget): Contrast | null {
  if (own.state !== usual.state || own.entries.length === 0) return null;
  const flat = ({ entries }: RuleSummary): Entry[] =>
    entries.flatMap((entry) => [{ ...entry, exceptions: [] }, ...entry.exceptions]);
  function lacking(one: RuleSummary, other: RuleSummary): Entry[] {
    const keys = new Set(flat(other).map(keyOfEntry));
    return flat(one).filter((entry) => !keys.has(keyOfEntry(entry)));
  }
  const extra = lacking(own, usual);
  const missing = lacking(usual, own);
  const apart = extra.length + missing.length;
  if (apart * 2 >= own.entries.length) return null;
  return { extra, missing, example: apart === 0 ? exampleApart(usual.set, own.set, budget) : null };
}

/**
 * Returns the function that sums up the rules of some crawlers. Those among them that fare alike get the
 * same object, which is that of the first. So it never names the lines of a crawler that was not given.
 */
export function summarizer(
  file: RobotsFile,
  budget: Budget,
): (crawlers: readonly Crawler[]) => Map<RuleSummary, Crawler[]> {
  const bySet = new Map<RuleSet, RuleSummary & { key: string }>();
  let rulesLeft = MAX_RULES_DESCRIBED;

  function summarize(crawler: Crawler, set: RuleSet): RuleSummary & { key: string } {
    const size = set.blocks.reduce((sum, { rules }) => sum + rules.length, 0);
    const isAffordable = rulesLeft > 0 || size < SMALL_SET || isUnlisted(crawler);
    const state = isAffordable ? stateOf(file, crawler) : 'undescribed';
    rulesLeft -= size;
    const entries = state.startsWith('mostly') ? entriesOf(set) : [];
    return { state, entries, set, key: `${state} ${entries.map(keyOfEntry).sort().join()}` };
  }

  return (crawlers) => {
    const byKey = new Map<string, RuleSummary[]>();
    const twinOf = memoize(({ key, ...own }: RuleSummary & { key: string }): RuleSummary => {
      const lookalikes = getOrCreate(byKey, key, (): RuleSummary[] => []);
      // The same rules can still come out differently where they overlap.
      const twin = lookalikes.find(
        ({ state, set }) =>
          !state.startsWith('mostly') || exampleApart(set, own.set, budget) === null,
      );
      if (!twin) lookalikes.push(own);
      return twin ?? own;
    });
    return groupBy(crawlers, (crawler) => {
      const set = ruleSetFor(file, crawler);
      return twinOf(getOrCreate(bySet, set, () => summarize(crawler, set)));
    });
  };
}
