import type { Group } from './groups.ts';
import { getOrCreate, memoize } from './memo.ts';
import type { RobotsFile } from './parse.ts';
import { readings, type Reading } from './readings.ts';
import { RuleIndex } from './rule-index.ts';
import { addRulesOf, implicitRules, type Rule } from './rules.ts';
import { selectGroups } from './select.ts';
import type { Crawler } from './types.ts';

/** The rules of the groups that a crawler follows. */
export class RuleSet {
  readonly rules: readonly Rule[];
  private compiled: RuleIndex | undefined;

  constructor(
    readonly reading: Reading,
    groups: readonly Pick<Group, 'rules'>[],
  ) {
    const rules = implicitRules(reading);
    for (const group of groups) for (const line of group.rules) addRulesOf(line, reading, rules);
    this.rules = rules;
  }

  /** Built on first use: explaining a single URL is quicker without it. */
  get index(): RuleIndex {
    return (this.compiled ??= new RuleIndex(this.rules));
  }
}

const ruleSetsOf = memoize<RobotsFile, Map<string, RuleSet>>(() => new Map());

/** Crawlers that follow the same groups of a file get the same object, and share its index. */
export function ruleSetFor(file: RobotsFile, crawler: Crawler): RuleSet {
  const { groups } = selectGroups(file, crawler);
  const key = `${crawler.reading} ${groups.map((group) => group.firstLine).join()}`;
  return getOrCreate(ruleSetsOf(file), key, () => new RuleSet(readings[crawler.reading], groups));
}
