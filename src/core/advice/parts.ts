import { say, type Message } from '../base/text/message.ts';
import { clip, count } from '../base/text/words.ts';
import type { Plan } from '../edits/plan.ts';
import type { Area, ChangeReport } from '../effects/changes/change-report.ts';
import { summarizeChanges } from '../effects/changes/change-words.ts';
import { describeStakes } from '../effects/changes/risk-words.ts';
import type { Risk, RiskyRule } from '../effects/changes/stakes.ts';
import { describeCrawlers, describeTerm, describeUrlCount } from '../effects/phrases.ts';
import { contentOf } from '../robots/syntax/scan.ts';
import { newProblems } from './new-problems.ts';
import { previewOf, reportOn, type Knowledge, type OptionalRule, type Preview } from './preview.ts';

/** Leaving out a risky rule can uncover another that it had outranked. */
const MAX_ROUNDS = 4;

function describeObjection(risk: Risk | RiskyRule, { metric }: ChangeReport): string {
  return `${risk.stakes.includes('private') ? 'Allows' : 'Blocks'} ${describeStakes(risk, metric)}`;
}

/** Why each of some rules should not be added, as far as a plan that adds them shows. */
function objectionsTo(plan: Plan, report: ChangeReport): Map<string, string> {
  const objections = new Map<string, string>();
  for (const rule of report.risks.flatMap(({ rules }) => rules)) {
    if (!objections.has(rule.text)) objections.set(rule.text, describeObjection(rule, report));
  }
  for (const { line, rule, severity } of newProblems(plan.before, plan.after)) {
    if (!objections.has(contentOf(line)))
      objections.set(
        contentOf(line),
        `Causes ${severity === 'error' ? 'an error' : 'a warning'}: ${rule.title}`,
      );
  }
  return objections;
}

function describeHarmless(rule: string, report: ChangeReport, hasList: boolean): Message {
  const { blocked, allowed, metric } = report;
  const isOf = ({ causes }: Area): boolean => causes.includes(rule);
  const blocks = blocked.shown.find(isOf);
  const area = blocks ?? allowed.shown.find(isOf);
  if (!area) return 'Changes nothing by itself';
  const verb = blocks ? 'Blocks' : 'Allows';
  if (!hasList) return say`${verb} ${describeTerm(area.term, area.share)}`;
  if (!area.urls) return 'No URL in your list matches';
  const hasNone = blocks && metric && area.urls.weight === 0;
  return `${verb} ${describeUrlCount(area.urls, metric)}${hasNone ? `, none with ${clip(metric.toLowerCase(), 30)}` : ''}`;
}

/**
 * Previews an edit that adds some of many rules. By default it takes those that have no risky effect
 * and cause no problem, and names the others. `ticked` is the user's own choice.
 */
export function previewParts(
  rules: readonly string[],
  planFor: (rules: readonly string[]) => Plan,
  ticked: readonly string[] | undefined,
  knowledge: Knowledge,
): Preview {
  const objections = new Map<string, string>();
  let harmless = rules;
  let plan = planFor(rules);
  let report = reportOn(plan, knowledge, Infinity);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const found = objectionsTo(plan, report);
    if (!harmless.some((rule) => found.has(rule))) break;
    for (const rule of harmless) {
      const objection = found.get(rule);
      if (objection) objections.set(rule, objection);
    }
    harmless = harmless.filter((rule) => !found.has(rule));
    plan = planFor(harmless);
    report = reportOn(plan, knowledge, Infinity);
  }
  // A risk that is no one rule's, as where any rule splits a joined group, counts against them all.
  const [shared] = report.risks;
  if (shared) {
    for (const rule of harmless) objections.set(rule, describeObjection(shared, report));
    harmless = [];
    plan = planFor(harmless);
    report = reportOn(plan, knowledge, Infinity);
  }
  const chosen = new Set(ticked ?? harmless);
  function describe(changes: ChangeReport): Message {
    const { blocked, allowed, result } = changes;
    const crawlers = [...blocked.shown, ...allowed.shown].flatMap((area) => area.crawlers);
    if (chosen.size === 0) return 'No rule is selected, so nothing will change.';
    if (result !== 'different') return summarizeChanges(changes, 'future');
    return `This will add ${count(chosen.size, 'rule')} for ${describeCrawlers([...new Set(crawlers)], 2)}.`;
  }
  const preview = ticked
    ? previewOf(planFor(rules.filter((rule) => chosen.has(rule))), { ...knowledge, describe })
    : previewOf(plan, { ...knowledge, report, describe });
  const hasList = Boolean(knowledge.urls?.isListed);
  const parts = [...rules.filter((rule) => objections.has(rule)), ...harmless].map(
    (rule): OptionalRule => ({
      rule,
      effect: objections.get(rule) ?? describeHarmless(rule, report, hasList),
      isRisky: objections.has(rule),
      isTicked: chosen.has(rule),
    }),
  );
  return { ...preview, parts, needsReview: true };
}
