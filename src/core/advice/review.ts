import { groupBy, memoize } from '../base/memo.ts';
import { partsOf, present, say, type Message } from '../base/text/message.ts';
import type { Plan } from '../edits/plan.ts';
import { EXTENT_WORDS } from '../effects/access/site-blocks.ts';
import type { Area, ChangeReport } from '../effects/changes/change-report.ts';
import { sumOf, type KnownUrls } from '../effects/changes/known-urls.ts';
import { describeStakes } from '../effects/changes/risk-words.ts';
import type { RiskyRule } from '../effects/changes/stakes.ts';
import { describeTerm, describeUrlCount, metricName } from '../effects/phrases.ts';
import { kindByExtension, unwantedKindOf, type UnwantedKind } from '../effects/url-kinds.ts';
import { contentOf } from '../robots/syntax/scan.ts';
import { newProblems } from './new-problems.ts';
import { previewOf, reportOn, type Knowledge, type Preview, type ReviewRow } from './preview.ts';

// Advice does only what is known to be right. Here each rule of an edit is judged, and ticked or not.

type Judgement = Pick<ReviewRow, 'effect' | 'source' | 'isTicked'> & { isRisky?: boolean };

/** Something that an edit can do or leave. */
export interface Choice extends Pick<ReviewRow, 'action' | 'rules' | 'line'> {
  /** The rules that come or go with it, where those are not just `rules`. */
  causes?: string[];
  /** The user asked for exactly this. */
  isAsked?: boolean;
  /** It takes back their own edit. */
  isUndo?: boolean;
  /** What evidence that the checker lacks, such as a log, says of it. A harm outranks that. */
  known?: Judgement;
  /** What it does, for where no verdict changes. */
  label?: string;
}

/** An edit that can be made with any of its choices. */
export interface OptionalEdit {
  choices: readonly Choice[];
  planFor: (ids: readonly number[]) => Plan;
  /** By default, `previewOf`. */
  preview?: (plan: Plan, report: ChangeReport) => Preview;
}

const KIND_WORDS: Record<UnwantedKind, string> = {
  cart: 'Cart or checkout pages',
  private: 'Admin or account pages',
  search: 'All internal search results',
  session: 'URLs with a session ID',
  sort: 'Sorted copies of pages',
  action: 'Action links',
};
const YOUR_LIST = 'Your URL list';

/** Leaving out one rule can uncover what another does. */
const MAX_ROUNDS = 4;

function patternOf(rule: string): string {
  return rule.replace(/^[^:]*:\s*/, '');
}

/** An edit may turn a rule round, or add stars to give it priority. */
function keyOfRule(rule: string): string {
  return patternOf(rule).replace(/\*+/g, '*').replace(/\*$/, '');
}

function startingUpper(message: Message): Message {
  const [first = '', ...rest] = present(partsOf(message));
  return [
    typeof first === 'string' ? first.charAt(0).toUpperCase() + first.slice(1) : first,
    ...rest,
  ];
}

function harmOf(harm: RiskyRule, { metric }: ChangeReport, { urls }: Knowledge): Judgement {
  const { stakes, pattern, example } = harm;
  let source = /[?&=]/.test(pattern) ? 'The parameter’s name' : 'The path';
  if (harm.urls ?? urls?.paths.includes(example)) source = YOUR_LIST;
  else if (kindByExtension(pattern.replace(/[*$]+$/, ''))) source = 'The file type';
  else if (stakes.some((stake) => stake in EXTENT_WORDS)) source = 'The rule itself';
  return {
    effect: startingUpper(describeStakes(harm, metric)),
    source,
    isRisky: true,
    isTicked: false,
  };
}

/** Whether a URL's having no clicks, or being in no sitemap, says anything. */
const hasImportantUrls = memoize(({ paths, isListed, isProtected }: KnownUrls) => {
  return isListed && paths.some((_, index) => isProtected(index));
});

function judgeEffect(
  choice: Choice,
  areas: Area[],
  report: ChangeReport,
  { urls }: Knowledge,
): Judgement {
  const { metric, blocked, result } = report;
  const [first] = areas;
  if (!first) {
    const source = result === 'same' ? 'No URL gets another verdict' : '';
    return { effect: choice.label ?? 'Nothing by itself', source, isTicked: true };
  }
  const blocks = areas.filter((area) => blocked.shown.includes(area));
  const listed = sumOf((blocks.length > 0 ? blocks : areas).map((area) => area.urls));
  const what = listed
    ? describeUrlCount(listed, metric)
    : startingUpper(describeTerm(first.term, first.share));
  const wish = choice.isUndo ? 'It takes back your edit' : 'You asked for it';
  if (choice.isAsked) return { effect: what, source: listed ? YOUR_LIST : wish, isTicked: true };
  const [unwanted] = first.causes.flatMap((rule) => unwantedKindOf(patternOf(rule)) ?? []);
  const byName = unwanted && {
    effect: KIND_WORDS[unwanted.kind],
    source: `The ${unwanted.sign}’s name`,
  };
  if (blocks.length === 0)
    return byName && choice.action === 'remove'
      ? { ...byName, isRisky: true, isTicked: false }
      : { effect: what, source: listed ? YOUR_LIST : 'The rule itself', isTicked: true };
  if (listed && listed.weight === 0 && urls && hasImportantUrls(urls)) {
    const none = metric ? `none with ${metricName(metric)}` : 'none in your sitemap';
    return { effect: say`${what}, ${none}`, source: YOUR_LIST, isTicked: true };
  }
  if (byName) return { ...byName, isTicked: true };
  if (!blocks.some(({ bringsVisitors }) => bringsVisitors))
    return { effect: what, source: 'These bots bring no visitors', isTicked: true };
  if (listed) return { effect: what, source: 'Not known whether they matter', isTicked: false };
  const source = urls?.isListed ? 'No URL of yours matches' : 'You have added no URL list';
  return { effect: 'Not known', source, isTicked: false };
}

/** Judges each choice by what the whole plan shows of its rules. */
function judgeFor(
  plan: Plan,
  report: ChangeReport,
  knowledge: Knowledge,
): (choice: Choice) => Judgement {
  const harms = groupBy(
    report.risks.flatMap(({ rules }) => rules),
    ({ text }) => keyOfRule(text),
  );
  const problems = groupBy(newProblems(plan.before, plan.after), ({ line }) =>
    keyOfRule(contentOf(line)),
  );
  const areas = groupBy(
    [...report.blocked.shown, ...report.allowed.shown].flatMap((area) =>
      area.causes.map((cause) => ({ area, key: keyOfRule(cause) })),
    ),
    ({ key }) => key,
  );
  return (choice) => {
    const keys = (choice.causes ?? choice.rules).map(keyOfRule);
    const [harm] = keys.flatMap((key) => harms.get(key) ?? []);
    const [problem] = keys.flatMap((key) => problems.get(key) ?? []);
    const isTicked = Boolean(choice.isAsked);
    if (harm) return { ...harmOf(harm, report, knowledge), isTicked };
    if (problem)
      return { effect: problem.rule.title, source: 'The rule itself', isRisky: true, isTicked };
    const own = new Set(keys.flatMap((key) => areas.get(key) ?? []).map(({ area }) => area));
    return choice.known ?? judgeEffect(choice, [...own], report, knowledge);
  };
}

/** Previews an edit with a row for each of its choices. `ticked` is the user's own selection. */
export function review(
  edit: OptionalEdit,
  ticked: readonly number[] | undefined,
  knowledge: Knowledge,
): Preview {
  const { choices, planFor } = edit;
  function tryOut(ids: readonly number[]): {
    ids: readonly number[];
    plan: Plan;
    report: ChangeReport;
  } {
    const plan = planFor(ids);
    return { ids, plan, report: reportOn(plan, knowledge, Infinity) };
  }

  const judgements = new Map<number, Judgement>();
  let trial = tryOut([...choices.keys()]);
  for (let round = 1; ; round++) {
    const judge = judgeFor(trial.plan, trial.report, knowledge);
    const [shared] = trial.report.risks;
    for (const id of trial.ids) judgements.set(id, judge(choices[id] as Choice));
    let kept = trial.ids.filter((id) => judgements.get(id)?.isTicked);
    // A risk that is no one rule's, as where any rule splits a joined group, counts against them all.
    if (shared && (kept.length === trial.ids.length || round >= MAX_ROUNDS)) {
      const isExplained = kept.some((id) => judgements.get(id)?.isRisky);
      const effect = startingUpper(describeStakes(shared, trial.report.metric));
      for (const id of isExplained ? [] : kept)
        judgements.set(id, {
          effect,
          source: 'These rules together',
          isRisky: true,
          isTicked: Boolean(choices[id]?.isAsked),
        });
      kept = kept.filter((id) => judgements.get(id)?.isTicked);
    }
    if (kept.length === trial.ids.length) break;
    trial = tryOut(kept);
  }

  const { ids, plan, report } = ticked
    ? tryOut([...choices.keys()].filter((id) => ticked.includes(id)))
    : trial;
  const rows = [...judgements]
    .sort(
      ([, a], [, b]) =>
        Number(!a.isRisky) - Number(!b.isRisky) || Number(a.isTicked) - Number(b.isTicked),
    )
    .map(([id, { effect, source, isRisky = false }]): ReviewRow => {
      const { action, rules, line } = choices[id] as Choice;
      return { id, action, rules, line, effect, source, isRisky, isTicked: ids.includes(id) };
    });
  const isEmpty = ids.length === 0 && plan.after.text === plan.before.text;
  const preview = isEmpty
    ? previewOf(plan, { report, describe: () => 'No rule is ticked, so nothing will change.' })
    : (edit.preview?.(plan, report) ?? previewOf(plan, { ...knowledge, report }));
  return { ...preview, rows, needsReview: true };
}
