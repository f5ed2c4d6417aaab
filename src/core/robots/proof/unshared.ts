import { getOrCreate, memoize } from '../../base/memo.ts';
import { RuleBlock, RuleSet } from '../match/rule-set.ts';
import type { Rule } from '../match/rules.ts';

/** Under two readings, the same pattern may rank differently, and is then not the same rule. */
const ranksOf = memoize(({ rules }: RuleBlock) => {
  const ranks = { allow: new Map<string, number>(), disallow: new Map<string, number>() };
  for (const { field, pattern, rank } of rules) ranks[field].set(pattern, rank);
  return ranks;
});

function lackedBy(block: RuleBlock, rules: readonly Rule[]): readonly Rule[] {
  const ranks = ranksOf(block);
  return rules.filter(({ field, pattern, rank }) => ranks[field].get(pattern) !== rank);
}

/** Remembered, since a large block can meet its counterpart once for each name that shares it. */
const lackedOf = memoize<RuleBlock, WeakMap<RuleBlock, readonly Rule[]>>(() => new WeakMap());

/** The rules of one set that another lacks. */
export function* unsharedRules(own: RuleSet, other: RuleSet): Generator<Rule> {
  const [largest, ...rest] = other.blocks.toSorted((a, b) => b.rules.length - a.rules.length);
  for (const block of own.blocks) {
    const lacked = largest
      ? getOrCreate(lackedOf(block), largest, () => lackedBy(largest, block.rules))
      : block.rules;
    yield* rest.reduce((rules, next) => lackedBy(next, rules), lacked);
  }
}
