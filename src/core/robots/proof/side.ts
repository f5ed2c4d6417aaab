import { memoize } from '../../base/memo.ts';
import type { Exclusion } from '../match/rule-index.ts';
import { RuleBlock, type RuleSet } from '../match/rule-set.ts';
import type { Rule } from '../match/rules.ts';
import { createTrie, nodeFor, valuesAlong, type TrieNode } from '../match/trie.ts';

/** One side of a comparison: a rule set, perhaps with some lines left out. */
export interface Side {
  set: RuleSet;
  without?: Exclusion;
}

export function winnerOn({ set, without }: Side, comparablePath: string): Rule | null {
  return set.winner(comparablePath, without);
}

function byPrefix(blocks: boolean): (block: RuleBlock) => TrieNode<Rule[]> {
  return memoize(({ rules }: RuleBlock) => {
    const trie = createTrie<Rule[]>();
    for (const rule of rules) {
      if (rule.blocks === blocks) (nodeFor(trie, rule.prefix).value ??= []).push(rule);
    }
    return trie;
  });
}

const blockingRules = byPrefix(true);
const allowingRules = byPrefix(false);

/** The side's rules that have the opposite effect and a prefix that agrees with the rule's. */
export function* opponentsOf(rule: Rule, { set }: Side): Generator<Rule> {
  for (const block of set.blocks) {
    const trie = rule.blocks ? allowingRules(block) : blockingRules(block);
    for (const rules of valuesAlong(trie, rule.prefix)) yield* rules;
  }
}
