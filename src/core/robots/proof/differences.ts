import type { RuleSet } from '../match/rule-set.ts';
import { outranks, type Rule } from '../match/rules.ts';
import { hasProof } from '../readings/reading.ts';
import type { Budget } from './budget.ts';
import { canBeRequested, examplesOf, shapesOf } from './examples.ts';
import { overlays } from './overlays.ts';
import { probedDifferences } from './probes.ts';
import { opponentsOf, winnerOn, type Side } from './side.ts';
import { unsharedRules } from './unshared.ts';

// docs/changes.md has the method and why it misses nothing.

/** Two rules with opposite effects that win on their own sides. Null stands for no rule. */
export interface Clash {
  rule: Rule;
  opponent: Rule | null;
  /** A confirmed request that shows it, or null where the search could not settle the matter. */
  path: string | null;
}

interface Search {
  rule: Rule;
  own: Side;
  other: Side;
  budget: Budget;
}

function clashesOn(shape: string, { rule, own, other }: Search, opponent: Rule | null): boolean {
  return winnerOn(own, shape) === rule && winnerOn(other, shape) === opponent;
}

/** Each side judges a real request by its own reading. */
function confirms(path: string, { rule, own, other }: Search, opponent: Rule | null): boolean {
  const winner = (side: Side): Rule | null => winnerOn(side, side.set.reading.comparable(path));
  return winner(own) === rule && winner(other) === opponent;
}

/** Looks through shapes for a clash. A null shape means that the rest could not be listed. */
function findClash(
  shapes: Iterable<string | null>,
  search: Search,
  opponent: Rule | null,
  budget?: Budget,
): Clash | null {
  const unsettled = { rule: search.rule, opponent, path: null };
  let isSuspected = false;
  for (const shape of shapes) {
    if (shape === null) return unsettled;
    budget?.spend(shape.length);
    if (!clashesOn(shape, search, opponent) || !canBeRequested(shape)) continue;
    isSuspected = true;
    for (const path of examplesOf(shape)) {
      if (confirms(path, search, opponent)) return { ...unsettled, path };
      budget?.spend(path.length);
    }
  }
  return isSuspected ? unsettled : null;
}

function* clashesWithin(shape: string, search: Search): Generator<Clash | null> {
  const { rule, own, other, budget } = search;
  if (winnerOn(own, shape) !== rule) return;

  // What wins the bare shape on the other side matches all its paths: only stronger rules matter.
  const cover = winnerOn(other, shape);
  if (Boolean(cover?.blocks) !== rule.blocks) yield findClash([shape], search, cover);

  for (const opponent of opponentsOf(rule, other)) {
    if (!budget.spend(1)) {
      yield { rule, opponent, path: null };
      return;
    }
    if (cover && !outranks(opponent, cover)) continue;
    for (const theirs of shapesOf(opponent)) {
      budget.spend(theirs.length);
      const rival = winnerOn(own, theirs);
      if ((rival && outranks(rival, rule)) || winnerOn(other, theirs) !== opponent) continue;
      const share = budget.forPair();
      yield findClash(overlays(shape, theirs, share), search, opponent, share);
    }
  }
}

/** Every clash in which `rule` wins on its own side. Lazy, so a caller can stop at the first. */
export function* clashesOf(rule: Rule, own: Side, other: Side, budget: Budget): Generator<Clash> {
  for (const shape of shapesOf(rule)) {
    for (const clash of clashesWithin(shape, { rule, own, other, budget })) if (clash) yield clash;
  }
}

/** A difference between two rule sets, or with a null path a suspicion of one. */
export interface Difference {
  before: Rule | null;
  after: Rule | null;
  /** The one of the two that the other set lacks. */
  cause: Rule | null;
  path: string | null;
}

/** So that a change to a group which thousands of names share cannot multiply out. */
const STEPS_PER_RULE = 8;

function* clashesOfUnshared(own: RuleSet, other: RuleSet, budget: Budget): Generator<Clash> {
  for (const rule of unsharedRules(own, other)) {
    const isAffordable = budget.spend(STEPS_PER_RULE);
    yield* clashesOf(rule, { set: own }, { set: other }, budget);
    if (isAffordable) continue;
    yield { rule, opponent: null, path: null };
    return;
  }
}

/**
 * Yields nothing only where the sets agree on every URL, except under a reading that
 * the proof does not cover. A pair of rules may come up twice.
 */
export function* differences(
  before: RuleSet,
  after: RuleSet,
  budget: Budget,
): Generator<Difference> {
  if (!hasProof(before.reading)) {
    yield* probedDifferences(before, after, budget);
    return;
  }
  for (const { rule, opponent, path } of clashesOfUnshared(after, before, budget)) {
    yield { before: opponent, after: rule, cause: rule, path };
  }
  for (const { rule, opponent, path } of clashesOfUnshared(before, after, budget)) {
    yield { before: rule, after: opponent, cause: rule, path };
  }
}
