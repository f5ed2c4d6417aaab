import { advise, type AdviceRequest } from '../../advice/advise.ts';
import type { CrawlBudget } from '../../advice/budget/budget.ts';
import { previewSafeFixes } from '../../advice/safe-fixes.ts';
import { groupBy } from '../../base/memo.ts';
import { code, listOf, say, type Message } from '../../base/text/message.ts';
import { audit } from '../../problems/audit.ts';
import { knownUrlsIn, type Evidence } from '../../problems/evidence.ts';
import { isNote, type Audit, type Problem } from '../../problems/result.ts';
import { parse, type RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf, scanLines } from '../../robots/syntax/scan.ts';
import { keyOfProblem } from './extras.ts';

// One file with the fixes that the page would tick, each checked on the text that the ones before it left.

/** Each takes an audit of its own. */
const MAX_FIXES = 12;
const MAX_FIXED_LINES = 200;

/** The lines that a fix takes out and puts in. */
export interface Correction {
  removed: string[];
  added: string[];
}

export interface CorrectedFile {
  file: RobotsFile;
  /** Null where a problem went with another's fix. One that stays is missing. */
  corrections: Map<Problem, Correction | null>;
  /** Why a problem's usual fix was not made. */
  risks: Map<Problem, Message[]>;
  /** The rules for crawl budget that were added. */
  budgetRules: string[];
}

function linesOnlyIn(text: string, other: string): string[] {
  const contents = (each: string): string[] => scanLines(each).map(contentOf).filter(Boolean);
  const others = groupBy(contents(other), (line) => line);
  return contents(text).filter((line) => !others.get(line)?.pop());
}

export function correctionOf(before: string, after: string): Correction {
  return { removed: linesOnlyIn(before, after), added: linesOnlyIn(after, before) };
}

function requestFor({ code, fix, findings = [] }: Problem): AdviceRequest | undefined {
  const fixable = findings
    .filter(({ fixLabels }) => fixLabels.length > 0)
    .slice(0, MAX_FIXED_LINES);
  const refs = fixable.map(({ index, line }) => ({ index, code, line }));
  if (!refs[0]) return fix?.request;
  return fixable.some(({ isFixedAlone }) => isFixedAlone)
    ? { kind: 'fix', finding: refs[0], option: 0 }
    : { kind: 'fix-each', findings: refs };
}

/** `problems` are those to fix, of all that `result` has. */
export function correctFile(
  evidence: Evidence,
  result: Audit,
  problems: readonly Problem[],
  budget?: CrawlBudget,
): CorrectedFile {
  const knowledge = { urls: knownUrlsIn(evidence) };
  const corrections: CorrectedFile['corrections'] = new Map();
  const risks: CorrectedFile['risks'] = new Map();
  let { file } = evidence;
  let left = result.problems;
  const take = (text: string): void => {
    if (text === file.text) return;
    file = parse(text);
    left = audit({ ...evidence, file }).problems;
  };
  // Its code, its severity and its example can all change as other lines are fixed.
  const now = (problem: Problem): Problem | undefined =>
    left.find((each) => keyOfProblem(each) === keyOfProblem(problem)) ??
    left.find(
      (each) =>
        each.code === problem.code &&
        !isNote(each) &&
        !result.problems.some((old) => keyOfProblem(old) === keyOfProblem(each)),
    );

  const spared = result.problems
    .filter((problem) => !problems.includes(problem))
    .map(({ code }) => code);
  take(previewSafeFixes(file, knowledge, spared).after);
  for (const problem of problems
    .filter((each) => !isNote(each) && each.origin !== 'fixed')
    .slice(0, MAX_FIXES)) {
    const current = now(problem);
    const request = current && requestFor(current);
    const advice = request && advise(file, request, knowledge);
    if (!advice || 'refusal' in advice) continue;
    const held = advice.rows?.filter(({ isTicked, isRisky }) => !isTicked && isRisky) ?? [];
    const reasons = [
      ...advice.risks,
      ...held.map(({ rules, effect }) => say`${listOf(rules.map(code))}: ${effect}.`),
    ];
    if (reasons.length > 0) risks.set(problem, reasons);
    if (advice.risks.length > 0 || advice.after === file.text) continue;
    corrections.set(problem, correctionOf(file.text, advice.after));
    take(advice.after);
  }
  for (const problem of problems)
    if (!corrections.has(problem) && !now(problem)) corrections.set(problem, null);

  const ticked = budget?.suggestions.flatMap(({ row }, id) => (row.isTicked ? id : [])) ?? [];
  const advice =
    budget && ticked.length > 0 && advise(file, { ...budget.request, ticked }, knowledge);
  if (!advice || 'refusal' in advice || advice.risks.length > 0)
    return { file, corrections, risks, budgetRules: [] };
  return {
    file: parse(advice.after),
    corrections,
    risks,
    budgetRules: [...new Set(correctionOf(file.text, advice.after).added)],
  };
}
