import { memoize } from '../../base/memo.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import { byStrength, type Rule } from '../../robots/match/rules.ts';
import { keyOf, SITE, termOf, type Term } from '../../robots/match/terms.ts';
import { Budget } from '../../robots/proof/budget.ts';
import { examplesOf, FILLER, shapesOf } from '../../robots/proof/examples.ts';
import { redundancyOf } from '../../robots/proof/redundancy.ts';
import { hasProof, isFirstMatch } from '../../robots/readings/reading.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

/** One thing that a crawler's rules amount to. */
export interface Statement extends Term {
  allowed: boolean;
  /** Empty where no rule speaks. */
  lines: number[];
  /** A path with that verdict, decided by one of `lines`, or by none where that is empty. */
  example: string;
}

/** A statement with the rules that it is named after. Those that are folded into it are not among them. */
export interface Summed {
  statement: Statement;
  rules: Rule[];
}

function requestWonBy(rule: Rule | null, set: RuleSet, shapes: string[]): string | undefined {
  for (const shape of shapes)
    for (const path of examplesOf(shape))
      if (set.winner(set.reading.comparable(path)) === rule) return path;
  return undefined;
}

/** A rule that loses its own shape loses every path of it, except where the longest stretch wins. */
function canDecide(rule: Rule, set: RuleSet): boolean {
  return !hasProof(set.reading) || shapesOf(rule).some((shape) => set.winner(shape) === rule);
}

function exampleOf(rule: Rule, set: RuleSet): string | undefined {
  const shapes = isFirstMatch(set.reading)
    ? [rule.pattern.replace(/^\/?/, '/') + FILLER]
    : shapesOf(rule).toReversed();
  return requestWonBy(rule, set, shapes);
}

/** For each rule that adds nothing to a folder around it, the rule of that folder. */
function foldsOf(rules: readonly Rule[], set: RuleSet): Map<Rule, Rule> {
  const folds = new Map<Rule, Rule>();
  if (!hasProof(set.reading)) return folds;
  const foldedLines = new Set<number>();
  const budget = new Budget();
  for (const rule of rules.toSorted(byStrength)) {
    const shape = shapesOf(rule)[0] ?? '';
    const line = rule.source?.number ?? 0;
    const folder = set.winner(
      shape,
      (other) =>
        other.source === rule.source ||
        other.parts.length > 0 ||
        other.anchored ||
        foldedLines.has(other.source?.number ?? 0),
    );
    if (folder?.blocks !== rule.blocks || !redundancyOf(line, set, budget, foldedLines)) continue;
    folds.set(rule, folder);
    foldedLines.add(line);
  }
  return folds;
}

/** The site as a whole first, and then in the order of the file. */
export const summedUp = memoize((set: RuleSet): Summed[] => {
  const deciding = set.rules.filter((rule) => rule.source && canDecide(rule, set));
  const folds = foldsOf(deciding, set);
  const byKey = new Map<string, Summed>();
  const unconfirmed: Rule[] = [];

  if (set.winner(`/${FILLER}`) === null) {
    const example = requestWonBy(null, set, [`/${FILLER}`]);
    if (example !== undefined)
      byKey.set('', { statement: { ...SITE, allowed: true, lines: [], example }, rules: [] });
  }
  for (const rule of deciding) {
    let head = rule;
    for (let next = folds.get(head); next; next = folds.get(head)) head = next;
    const term = termOf(head);
    const key = `${keyOf(term)} ${head.blocks}`;
    let summed = byKey.get(key);
    if (!summed) {
      const example = exampleOf(head, set) ?? exampleOf(rule, set);
      if (example === undefined) {
        unconfirmed.push(rule);
        continue;
      }
      const statement = { ...term, allowed: !head.blocks, lines: [], example };
      byKey.set(key, (summed = { statement, rules: [] }));
    }
    summed.statement.lines.push(rule.source?.number ?? 0);
    if (head === rule) summed.rules.push(rule);
  }

  const all = [...byKey.values()];
  // With no example of its own, a rule that may yet decide some URL joins one of its effect.
  const hosts = [true, false].map((allowed) =>
    all.find(({ statement }) => statement.allowed === allowed && statement.lines.length > 0),
  );
  if (!isFirstMatch(set.reading))
    for (const { blocks, source } of unconfirmed)
      hosts[Number(blocks)]?.statement.lines.push(source?.number ?? 0);
  for (const { statement } of all)
    statement.lines = [...new Set(statement.lines)].sort((a, b) => a - b);
  const isSite = ({ statement }: Summed): number => Number(statement.kind === 'site');
  return all.sort((a, b) => isSite(b) - isSite(a));
});

/** What a crawler's rules amount to. Every rule that can decide a URL is in the lines of a statement. */
export function describe(file: RobotsFile, crawler: Crawler): Statement[] {
  return summedUp(ruleSetFor(file, crawler)).map(({ statement }) => ({
    ...statement,
    lines: [...statement.lines],
  }));
}
