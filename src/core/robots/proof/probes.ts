import { RuleSet } from '../match/rule-set.ts';
import type { Rule } from '../match/rules.ts';
import { isFirstMatch } from '../readings/reading.ts';
import { Budget } from './budget.ts';
import type { Difference } from './differences.ts';
import { examplesOf, FILLER, shapesOf } from './examples.ts';
import { overlays } from './overlays.ts';
import { opponentsOf } from './side.ts';
import { unsharedRules } from './unshared.ts';

/** Whether two sets hold the same rules in the same order, which is all that a first match goes by. */
function isSameSequence(a: readonly Rule[], b: readonly Rule[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      ({ prefix, blocks }, index) => prefix === b[index]?.prefix && blocks === b[index].blocks,
    )
  );
}

/** The longest prefix of a path settles which rules match it, so only those that differ need a URL. */
function firstMatchShapes(
  before: RuleSet,
  after: RuleSet,
  differsOn: (compared: string) => boolean,
): string[] {
  if (isSameSequence(before.rules, after.rules)) return [];
  const suspects = [...before.rules, ...after.rules].filter(({ prefix }) => differsOn(prefix));
  return ['/', ...suspects.map(({ pattern }) => pattern.replace(/^\/?/, '/'))].map(
    (start) => start + FILLER,
  );
}

const OVERLAYS_PER_PAIR = 3;
const MAX_OVERLAYS = 1000;

/** Each rule that only one side has, alone and where it meets a rule of the opposite effect. */
function* longestMatchShapes(before: RuleSet, after: RuleSet, budget: Budget): Generator<string> {
  const unshared = [...unsharedRules(after, before), ...unsharedRules(before, after)];
  yield* unshared.flatMap(shapesOf);
  let left = MAX_OVERLAYS;
  for (const rule of unshared) {
    for (const opponent of [before, after].flatMap((set) => [...opponentsOf(rule, { set })])) {
      const own = shapesOf(rule)[0];
      const theirs = shapesOf(opponent)[0];
      if (left-- <= 0) return;
      let taken = 0;
      for (const shape of own && theirs ? overlays(own, theirs, budget.forPair()) : []) {
        if (shape === null || taken++ === OVERLAYS_PER_PAIR) break;
        yield shape;
      }
    }
  }
}

/** Tries two URLs of each likely shape. What it finds is confirmed, but finding nothing proves nothing. */
export function* probedDifferences(
  before: RuleSet,
  after: RuleSet,
  budget: Budget,
): Generator<Difference> {
  const differsOn = (compared: string): boolean =>
    Boolean(before.winner(compared)?.blocks) !== Boolean(after.winner(compared)?.blocks);
  const shapes = isFirstMatch(before.reading)
    ? firstMatchShapes(before, after, differsOn)
    : longestMatchShapes(before, after, budget);
  for (const shape of new Set(shapes)) {
    const [bare, longer] = examplesOf(shape);
    for (const path of [bare, longer].filter((found) => found !== undefined)) {
      const compared = before.reading.comparable(path);
      if (!differsOn(compared)) continue;
      const was = before.winner(compared);
      const is = after.winner(compared);
      const cause = is && is.length >= (was?.length ?? 0) ? is : was;
      yield { before: was, after: is, cause, path };
    }
  }
}
