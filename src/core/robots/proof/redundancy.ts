import { groupBy, memoize } from '../../base/memo.ts';
import { RuleBlock, type RuleSet } from '../match/rule-set.ts';
import type { Rule } from '../match/rules.ts';
import type { Budget } from './budget.ts';
import { clashesOf } from './differences.ts';
import { shapesOf } from './examples.ts';
import { winnerOn } from './side.ts';

/** Why a line changes nothing, with the rule that decides its URLs instead. */
export type Redundancy =
  | { reason: 'matches-nothing' | 'allowed-anyway' }
  | { reason: 'duplicate' | 'covered'; by: Rule }
  | { reason: 'overruled'; by: Rule; isTie: boolean };

const rulesByLine = memoize(({ rules }: RuleBlock) =>
  groupBy(rules, (rule) => rule.source?.number),
);

/**
 * Proves that a rule set judges every URL the same without a line, or returns null.
 * `without` holds lines that count as removed already.
 */
export function redundancyOf(
  lineNumber: number,
  set: RuleSet,
  budget: Budget,
  without: ReadonlySet<number> = new Set(),
): Redundancy | null {
  const rules = set.blocks.flatMap((block) => rulesByLine(block).get(lineNumber) ?? []);
  const isRemoved = ({ source }: Rule): boolean => without.has(source?.number ?? 0);
  const own = { set, without: isRemoved };
  const other = {
    set,
    without: (rule: Rule) => rule.source?.number === lineNumber || isRemoved(rule),
  };
  if (rules.some((rule) => !clashesOf(rule, own, other, budget).next().done)) return null;

  const [rule] = rules;
  const [shape] = rule ? shapesOf(rule) : [];
  if (!rule || shape === undefined) return { reason: 'matches-nothing' };
  const by = winnerOn(other, shape);
  if (!by) return { reason: 'allowed-anyway' };
  if (by.blocks !== rule.blocks)
    return { reason: 'overruled', by, isTie: by.length === rule.length };
  return { reason: by.pattern === rule.pattern ? 'duplicate' : 'covered', by };
}
