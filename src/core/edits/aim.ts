import { getOrCreate } from '../base/memo.ts';
import { matches, toGlob } from '../robots/match/glob.ts';
import { RuleBlock, RuleSet } from '../robots/match/rule-set.ts';
import { createRule, type Rule } from '../robots/match/rules.ts';
import { Budget } from '../robots/proof/budget.ts';
import { differences, type Difference } from '../robots/proof/differences.ts';
import { shapesOf } from '../robots/proof/examples.ts';
import { sharedPatterns } from '../robots/proof/overlays.ts';
import { google } from '../robots/readings/google.ts';
import { hasProof, isFirstMatch } from '../robots/readings/reading.ts';

/** A `*` beside another, or at the end, adds length and nothing else. An exact URL has no such place. */
export function pad(pattern: string, length: number): string {
  const stars = '*'.repeat(Math.max(0, length - pattern.length));
  return pattern.endsWith('$') ? pattern.replace('*', `*${stars}`) : pattern + stars;
}

/** Above any rule that a file can hold. */
const TOP_RANK = 1e9;

/**
 * That every URL matching some patterns be allowed, or blocked. It is checked by comparing rule sets
 * with and without rules for those patterns that nothing can outrank.
 */
export class Aim {
  private readonly enforcedSets = new Map<RuleSet, RuleSet>();
  private readonly missesBySet = new Map<RuleSet, Difference[]>();
  private readonly budget = new Budget();

  constructor(
    readonly field: Rule['field'],
    readonly patterns: readonly string[],
  ) {}

  /** Where a rule set falls short. Each `before` is the rule in the way, or null for no rule. */
  misses(set: RuleSet): Difference[] {
    return getOrCreate(this.missesBySet, set, () => [
      ...differences(set, this.enforced(set), this.budget),
    ]);
  }

  /** The URLs outside the aim on which two rule sets differ. */
  *overshoots(before: RuleSet, after: RuleSet): Generator<Difference> {
    const globs = this.patterns.map((pattern) => toGlob(google.normalizePattern(pattern), String));
    for (const difference of differences(
      this.enforced(before),
      this.enforced(after),
      this.budget,
    )) {
      const { path } = difference;
      // No rule can stand for the aim where no proof applies. A first match also takes `*` and `$` literally.
      const isWithin =
        !hasProof(before.reading) &&
        path !== null &&
        (/[*$]/.test(path) || globs.some((glob) => matches(glob, path)));
      if (!isWithin) yield difference;
    }
  }

  /** The rules that oppose the aim and match nothing outside it. */
  rivalsWithin(set: RuleSet): Rule[] {
    const own = this.topRules(set);
    return set.rules.filter((rule) => {
      if (rule.field === this.field || rule.pattern === '' || rule.forIndexPage) return false;
      const shapes = shapesOf(rule);
      return shapes.length > 0 && shapes.every((shape) => own.some((top) => matches(top, shape)));
    });
  }

  /** Patterns for where the aim and a rule meet. Being within both, they are longer than that rule. */
  patternsWithin(rival: Rule, set: RuleSet): string[] {
    return this.topRules(set).flatMap((top) => sharedPatterns(top, rival, this.budget));
  }

  private topRules({ reading }: RuleSet): Rule[] {
    if (isFirstMatch(reading) || !hasProof(reading)) return [];
    return this.patterns.map((pattern) => ({
      ...createRule(this.field, reading.normalizePattern(pattern) ?? pattern, null, reading),
      // A comparison takes rules with one pattern to have one rank.
      pattern: `#${pattern}`,
      rank: TOP_RANK,
    }));
  }

  private enforced(set: RuleSet): RuleSet {
    return getOrCreate(
      this.enforcedSets,
      set,
      () => new RuleSet(set.reading, [...set.blocks, new RuleBlock(this.topRules(set))]),
    );
  }
}
