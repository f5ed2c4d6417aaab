import { memoize } from '../../base/memo.ts';
import { RuleSet } from '../match/rule-set.ts';
import type { Rule } from '../match/rules.ts';
import { hasProof } from '../readings/reading.ts';
import { parse } from '../syntax/parse.ts';
import { Budget } from './budget.ts';
import { differences } from './differences.ts';
import { FILLER } from './examples.ts';

export type SiteState = 'open' | 'partly' | 'closed' | 'unproven';

const REFERENCES = { open: '', closed: 'Disallow: /' };

function equals(set: RuleSet, state: keyof typeof REFERENCES): boolean | 'unproven' {
  const rules = parse(REFERENCES[state]).lines.filter((line) => line.form !== 'blank');
  let result: boolean | 'unproven' = hasProof(set.reading) || 'unproven';
  for (const { path } of differences(RuleSet.of(set.reading, rules), set, new Budget())) {
    if (path !== null) return false;
    result = 'unproven';
  }
  return result;
}

/** A site is open where its rules equal no rules, and closed where they equal `Disallow: /`. */
export const siteState = memoize((set: RuleSet): SiteState => {
  // The home page rules out one of the two.
  const candidate = set.winner('/')?.blocks ? 'closed' : 'open';
  const result = equals(set, candidate);
  if (result === 'unproven') return result;
  return result ? candidate : 'partly';
});

/** The rule that blocks whatever no other rule speaks of, where a site is closed but for what is allowed. */
export function defaultBlock(set: RuleSet): Rule | null {
  const rule = set.winner(`/${FILLER}`);
  return rule?.blocks ? rule : null;
}
