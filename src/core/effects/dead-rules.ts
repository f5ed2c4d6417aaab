import { getOrCreate } from '../base/memo.ts';
import { lineRef, say, type Message } from '../base/text/message.ts';
import { ruleSetFor, type RuleSet } from '../robots/match/rule-set.ts';
import { Budget } from '../robots/proof/budget.ts';
import { redundancyOf, type Redundancy } from '../robots/proof/redundancy.ts';
import { google } from '../robots/readings/google.ts';
import { outlineOf, type Group } from '../robots/readings/groups.ts';
import { selectGroups } from '../robots/readings/select.ts';
import { standard } from '../robots/readings/standard.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';

export type Deadness = Redundancy | { reason: 'no-crawler' };

/** Each line is proved once for each set of rules that it is in, and thousands of names can share it. */
const MAX_PROOFS = 200_000;

/** Finds rules that a file can lose, one after another, with no verdict changing for an audience. */
export class DeadRules {
  /** For each line, the rule sets of each group that some reading puts it in. */
  private readonly setsByLine = new Map<number, RuleSet[][]>();
  private readonly removed = new Set<number>();
  private readonly budget = new Budget();
  private proofsLeft = MAX_PROOFS;
  private readonly rulesLeft = new Map<RuleSet[], number>();

  constructor(file: RobotsFile, audience: readonly Crawler[]) {
    const followers = new Map(audience.map((crawler) => [ruleSetFor(file, crawler), crawler]));
    const setsByGroup = new Map<Group, RuleSet[]>();
    for (const [set, crawler] of followers) {
      for (const group of selectGroups(file, crawler).groups)
        getOrCreate(setsByGroup, group, (): RuleSet[] => []).push(set);
    }
    for (const reading of [google, standard]) {
      for (const group of outlineOf(file, reading).groups)
        getOrCreate(setsByGroup, group, () => []);
    }
    for (const [{ rules }, sets] of setsByGroup) {
      this.rulesLeft.set(sets, rules.length);
      for (const { number } of rules)
        getOrCreate(this.setsByLine, number, (): RuleSet[][] => []).push(sets);
    }
  }

  /** A group that lost its last rule would run into the next one. */
  isLastOfAGroup(lineNumber: number): boolean {
    return (this.setsByLine.get(lineNumber) ?? []).some((sets) => this.rulesLeft.get(sets) === 1);
  }

  /** Why the line is dead, or null where it is needed or that cannot be ruled out. */
  check(lineNumber: number): Deadness | null {
    if (this.proofsLeft < 0) return null;
    let deadness: Deadness = { reason: 'no-crawler' };
    for (const sets of this.setsByLine.get(lineNumber) ?? [])
      for (const set of sets) {
        this.proofsLeft--;
        const redundancy = redundancyOf(lineNumber, set, this.budget, this.removed);
        if (!redundancy) return null;
        if (deadness.reason === 'no-crawler' || deadness.reason === 'matches-nothing')
          deadness = redundancy;
        // A twin in the same group stands in for it wherever that group counts.
        const twin = redundancy.reason === 'duplicate' ? redundancy.by.source : null;
        if (twin && this.setsByLine.get(twin.number)?.includes(sets)) break;
      }
    return deadness;
  }

  /** Of two rules that make each other needless, only one may go. */
  remove(lineNumber: number): void {
    this.removed.add(lineNumber);
    for (const sets of this.setsByLine.get(lineNumber) ?? [])
      this.rulesLeft.set(sets, (this.rulesLeft.get(sets) ?? 0) - 1);
  }
}

/** `refer` says how to point at the other rule, for a reader who sees an earlier text. */
export function describeDeadness(deadness: Deadness, refer = lineRef): Message {
  const source = 'by' in deadness ? deadness.by.source : null;
  const other = source ? refer(source.number) : 'the standard';
  return {
    'no-crawler': 'It applies to no crawler.',
    'matches-nothing': 'It matches no URL.',
    'allowed-anyway': 'Nothing blocks these URLs anyway.',
    duplicate: say`It repeats ${other}.`,
    covered: say`It adds nothing to ${other}.`,
    overruled: say`It always loses to ${other}.`,
  }[deadness.reason];
}
