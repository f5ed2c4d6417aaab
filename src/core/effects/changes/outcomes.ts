import { getOrCreate } from '../../base/memo.ts';
import { verdictOf } from '../../robots/match/matcher.ts';
import { ruleSetFor, type RuleSet } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { differences } from '../../robots/proof/differences.ts';
import { hasProof } from '../../robots/readings/reading.ts';
import type { Crawler, Verdict } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

/** Crawlers that follow the same rules before and the same rules after, and so share a comparison. */
export interface ComparisonGroup {
  crawlers: Crawler[];
  before: RuleSet;
  after: RuleSet;
}

export interface Change {
  url: string;
  before: Verdict;
  after: Verdict;
  /** The rule that came or went. Where both did, the narrower. */
  cause: Rule | null;
}

/**
 * The lines of two rules that could not be shown either to differ or to agree. Both are null for a
 * reading that the proof does not cover.
 */
interface Doubt {
  beforeLine: number | null;
  afterLine: number | null;
}

export interface Outcome extends ComparisonGroup {
  changes: Change[];
  doubts: Doubt[];
}

export type Result = 'same' | 'different' | 'unproven';

export function comparisonGroupsOf(
  before: RobotsFile,
  after: RobotsFile,
  crawlers: readonly Crawler[],
): ComparisonGroup[] {
  const groups: ComparisonGroup[] = [];
  const byRules = new Map<RuleSet, Map<RuleSet, ComparisonGroup>>();
  for (const crawler of crawlers) {
    const sets = { before: ruleSetFor(before, crawler), after: ruleSetFor(after, crawler) };
    const sameBefore = getOrCreate(byRules, sets.before, () => new Map<RuleSet, ComparisonGroup>());
    const group = getOrCreate(sameBefore, sets.after, (): ComparisonGroup => ({
      ...sets,
      crawlers: [],
    }));
    if (group.crawlers.push(crawler) === 1) groups.push(group);
  }
  return groups;
}

function outcomeOf(group: ComparisonGroup, budget: Budget, wantsProof: boolean): Outcome {
  const changes = new Map<string, Change>();
  const doubts = new Map<string, Doubt>();
  for (const { before, after, cause, path } of differences(group.before, group.after, budget)) {
    const beforeLine = before?.source?.number ?? null;
    const afterLine = after?.source?.number ?? null;
    const key = `${beforeLine} ${afterLine}`;
    if (path === null) doubts.set(key, { beforeLine, afterLine });
    else if (!changes.has(key) || (cause?.length ?? 0) > (changes.get(key)?.cause?.length ?? 0)) {
      changes.set(key, {
        cause,
        url: path,
        before: verdictOf(before, path),
        after: verdictOf(after, path),
      });
    }
  }
  if (wantsProof && !hasProof(group.after.reading)) {
    doubts.set('', { beforeLine: null, afterLine: null });
  }
  const unsettled = [...doubts].filter(([key]) => !changes.has(key)).map(([, doubt]) => doubt);
  return { ...group, changes: [...changes.values()], doubts: unsettled };
}

/**
 * One confirmed change for each pair of deciding lines that differ, group by group. A reading that
 * the proof does not cover leaves a doubt only where its crawler was asked for by name.
 */
export function outcomesOf(
  before: RobotsFile,
  after: RobotsFile,
  crawlers: readonly Crawler[],
  areChosen = false,
): Outcome[] {
  if (before.text === after.text) return [];
  const budget = new Budget();
  return comparisonGroupsOf(before, after, crawlers).map((group) =>
    outcomeOf(group, budget, areChosen),
  );
}

export function resultOf(outcomes: readonly Outcome[]): Result {
  if (outcomes.some(({ changes }) => changes.length > 0)) return 'different';
  return outcomes.some(({ doubts }) => doubts.length > 0) ? 'unproven' : 'same';
}
