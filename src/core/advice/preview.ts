import { groupBy } from '../base/memo.ts';
import { code, listOf, present, say, sentences, type Message } from '../base/text/message.ts';
import { count } from '../base/text/words.ts';
import { sideEffectsOf, type SideEffect } from '../edits/check.ts';
import type { Plan } from '../edits/plan.ts';
import { isFullyBlocked } from '../effects/access/site-blocks.ts';
import { reportChanges, type ChangeReport } from '../effects/changes/change-report.ts';
import {
  describeListed,
  describeRisks,
  summarizeChanges,
} from '../effects/changes/change-words.ts';
import type { KnownUrls } from '../effects/changes/known-urls.ts';
import { nameOf } from '../robots/crawlers/catalogue.ts';
import { everyone, isNamedIn, notCovered } from '../robots/crawlers/everyone.ts';
import { isMistaken } from '../robots/crawlers/mistakes.ts';
import { isLibrary } from '../robots/crawlers/roles.ts';
import { isProvable } from '../robots/readings/index.ts';
import { selectGroups } from '../robots/readings/select.ts';
import type { Crawler } from '../robots/readings/types.ts';
import { templateLineOf } from '../robots/syntax/content-kind.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import { contentOf } from '../robots/syntax/scan.ts';
import { byPosition, editBetween, type TextEdit } from '../robots/syntax/text-edit.ts';
import { newProblems } from './new-problems.ts';
import { describeSideEffects, effectsOn, named, withoutFollowers } from './side-effects.ts';

/** What is known of the site beyond its file. */
export interface Knowledge {
  urls?: KnownUrls | null;
  /** The crawler in the test panel. Even if it is a library, what happens to it is told. */
  tested?: Crawler;
}

/** A rule of an edit, or a few that belong together, which the user may take or leave. */
export interface ReviewRow {
  /** Its place among the edit's choices. */
  id: number;
  action: 'add' | 'remove' | 'fix';
  rules: string[];
  /** Where it is in the file. */
  line?: number;
  /** What it blocks or allows, and how we know. */
  effect: Message;
  source: Message;
  isRisky: boolean;
  isTicked: boolean;
}

/** Why one line goes or moves. */
export interface LineNote {
  /** In the text before. */
  line: number;
  text: string;
  reason: Message;
}

/** A checked plan as plain data, in the words that the user sees. */
export interface Preview {
  /** The text that it was made for. It is never applied to another. */
  before: string;
  after: string;
  changes: TextEdit[][];
  /** Its risky effects, each in full, the worst first. */
  risks: Message[];
  /** The problems that it creates, and what it does beyond its intent. */
  cautions: Message[];
  /** What it will do. */
  effect: Message;
  /** What it does to the user's own URLs, or that this is not known. Empty where no verdict changes. */
  summary: string;
  /** It changes a verdict or has something to warn of, so the user sees it before it is made. */
  needsReview: boolean;
  /** The risky ones first, and then the others that are not ticked at first. */
  rows?: ReviewRow[];
  notes?: LineNote[];
}

/** For a surface that has only text: all that has to be read first, and then what it does. */
export function describePreview({ risks, cautions, effect, rows = [] }: Preview): Message {
  const leftOut = rows
    .filter(({ isTicked }) => !isTicked)
    .map((row) => say`${listOf(row.rules.map(code))} (${row.effect})`);
  return sentences(
    ...risks,
    ...cautions,
    effect,
    leftOut.length > 0 && say`It skips ${listOf(leftOut, Infinity)}.`,
  );
}

/** For an editor or a tool that takes only edits which all count from one text, in order. */
export function flatEditsOf({ before, after, changes }: Preview): TextEdit[] {
  if (before === after) return [];
  return changes.length === 1 ? changes.flat().sort(byPosition) : [editBetween(before, after)];
}

/** A plan's whole effect, ranked. */
export function reportOn(plan: Plan, { urls }: Knowledge = {}, maxShown?: number): ChangeReport {
  const { before, after, intent } = plan;
  // A name that the edit corrects is no crawler, whatever becomes of its verdicts.
  const isReal = (crawler: Crawler): boolean =>
    !isMistaken(crawler) || selectGroups(after, crawler).basis === 'named';
  const audience = everyone(before, after).filter(
    (crawler) => isProvable(crawler) && isReal(crawler),
  );
  const libraries = notCovered.filter(
    (crawler) => intent.isFor?.(crawler) && selectGroups(after, crawler).basis === 'named',
  );
  const crawlers = [...audience, ...libraries];
  return reportChanges(before, after, { crawlers, areChosen: false, known: urls, maxShown });
}

function describeNewProblems({ before, after }: Plan, { risks }: ChangeReport): Message[] {
  const riskyLines = new Set(risks.flatMap(({ rules }) => rules.map(({ line }) => line)));
  // A warning of what a line blocks says no more than that line's risk.
  const problems = newProblems(before, after).filter(
    ({ harm = '', line }) =>
      !['site', 'home-page', 'code'].includes(harm) || !riskyLines.has(line.number),
  );
  return [...groupBy(problems, ({ rule }) => rule).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { severity, line, message } = first;
    const lines = listOf(
      [first, ...others].map((each) => code(contentOf(each.line) || line.text)),
      2,
      'more lines',
    );
    return [
      say`This will cause ${severity === 'error' ? 'an error' : 'a warning'} on ${lines}. ${message}`,
    ];
  });
}

function summaryOf(report: ChangeReport, { before }: Plan, { urls }: Knowledge): string {
  const { result, listed, blocked, affectsSearch, risks } = report;
  if (result !== 'different') return '';
  const yours = `your ${count(urls?.paths.length ?? 0, 'URL')}`;
  const isUnknown = affectsSearch && !listed.blocked && risks.length === 0;
  return present([
    ...describeListed(report, urls?.paths.length ?? 0),
    isUnknown &&
      (urls?.isListed
        ? `This blocks none of ${yours}. We don’t know what else is there.`
        : 'We don’t know which of your pages this blocks. Add your sitemap to see.'),
    !affectsSearch &&
      blocked.total > 0 &&
      !templateLineOf(before) &&
      'No URL is newly blocked for a search engine.',
  ]).join(' ');
}

/** What a template's code writes is unknown, so a group that leaves it behind may open anything. */
function templateRiskOf({ before, after }: Plan): Message | null {
  if (!templateLineOf(before)) return null;
  const leaving = everyone(after).filter(
    (crawler) =>
      selectGroups(before, crawler).token !== selectGroups(after, crawler).token &&
      selectGroups(after, crawler).basis === 'named' &&
      !isFullyBlocked(after, crawler),
  );
  return leaving.length === 0
    ? null
    : say`This file is a template. With a separate group, ${named(leaving)} will no longer follow the rules that its code generates, such as those for the cart and the checkout.`;
}

interface Options extends Knowledge {
  sideEffects?: SideEffect[];
  report?: ChangeReport;
  /** The tokens that the plan writes for. */
  names?: string[];
  describe?: (report: ChangeReport) => Message;
  /** The file as it was before a block that the plan takes back. Going back to that is no risk. */
  earlier?: RobotsFile;
}

/** Every piece of advice passes through here, whatever shows it. */
export function previewOf(plan: Plan, options: Options = {}): Preview {
  const { before, after, changes } = plan;
  const {
    sideEffects = [...sideEffectsOf(plan)],
    report = reportOn(plan, options),
    names = [],
    describe = () => summarizeChanges(report, 'future'),
    tested,
    earlier = before,
  } = options;
  const onward = { ...plan, before: earlier };
  const onwardReport = earlier === before ? report : reportOn(onward, options);
  const isUnasked = (crawler: Crawler): boolean =>
    isLibrary(crawler) &&
    !(tested && nameOf(tested) === nameOf(crawler)) &&
    ![before, after].some((file) => isNamedIn(file, crawler));
  const { message, effects } = withoutFollowers(plan, sideEffects, names);
  const risks = present([...describeRisks(onwardReport, 'future'), templateRiskOf(onward)]);
  const cautions = present([
    ...describeNewProblems(onward, onwardReport),
    ...describeSideEffects([
      ...effects.filter(({ kind }) => kind === 'size'),
      ...effectsOn(effects, (crawler) => !isUnasked(crawler)),
    ]),
    message,
  ]);
  return {
    before: before.text,
    after: after.text,
    changes,
    risks,
    cautions,
    effect: describe(report),
    summary: summaryOf(report, plan, options),
    needsReview: report.result !== 'same' || risks.length + cautions.length > 0,
  };
}
