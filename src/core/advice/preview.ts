import { reportChanges, type ChangeReport } from '../analysis/change-report.ts';
import { isKnown } from '../crawlers/catalogue.ts';
import { everyone, isUnlisted, labelOf, notCovered } from '../crawlers/everyone.ts';
import { isMistaken } from '../crawlers/mistakes.ts';
import { groupBy } from '../memo.ts';
import { directive } from '../readings/fields.ts';
import { isProvable } from '../readings/index.ts';
import { selectGroups } from '../readings/select.ts';
import type { Crawler } from '../readings/types.ts';
import { byPosition, editBetween, type TextEdit } from '../syntax/text-edit.ts';
import { code, listOf, nameList, say, sentences, type Message } from '../text/message.ts';
import { count, list } from '../text/words.ts';
import { describeClosure, describeEffect, describeFieldChange } from '../wording/changes.ts';
import { crawlersIn, sideEffectsOf, type SideEffect } from '../edits/check.ts';
import type { Plan } from '../edits/plan.ts';

/** A checked plan as plain data, in the words that the user sees. */
export interface Preview {
  /** The text that it was made for. It is never applied to another. */
  before: string;
  after: string;
  changes: TextEdit[][];
  /** What it does. */
  effect: Message;
  /** What it does beyond its intent, or puts at risk. The user has to see these first. */
  cautions: Message[];
}

/** For an editor or a tool that takes only edits which all count from one text, in order. */
export function flatEditsOf({ before, after, changes }: Preview): TextEdit[] {
  if (before === after) return [];
  return changes.length === 1 ? changes.flat().sort(byPosition) : [editBetween(before, after)];
}

const MAX_FIELDS_NAMED = 3;
const MAX_CAUTIONS = 6;

/** The best known first. */
export function named(crawlers: readonly Crawler[]): Message {
  const fame = (crawler: Crawler): number =>
    Number(isUnlisted(crawler) || (isKnown(crawler) && Boolean(crawler.wellKnown)));
  return nameList([...new Set(crawlers.toSorted((a, b) => fame(b) - fame(a)).map(labelOf))]);
}

function describeSideEffect(effect: SideEffect): Message {
  if (effect.kind === 'size') {
    return effect.isPastLimit
      ? 'This takes the file past 500 KiB. Crawlers ignore the rest, and Yandex treats the whole site as open.'
      : 'This brings the file back under 500 KiB, so ignored lines start to count and Yandex reads it again.';
  }
  const who = named(effect.crawlers);
  if (effect.kind === 'verdict') {
    const { example } = effect;
    return example
      ? say`This also ${example.allowed ? 'allows' : 'blocks'} ${code(example.url)} for ${who}.`
      : say`It could not be proved that nothing else changes for ${who}.`;
  }
  const quoted = (values: string[]): Message =>
    listOf(
      values.map((value) => code(directive(effect.field, value))),
      2,
      'more',
    );
  if (effect.gained.length === 0)
    return say`This also takes ${quoted(effect.lost)} away from ${who}.`;
  const instead = effect.lost.length > 0 ? say`, in place of ${quoted(effect.lost)}` : '';
  return say`This also gives ${quoted(effect.gained)} to ${who}${instead}.`;
}

/** One message for the same change under several readings, and a few in all. Every crawler is named. */
export function describeSideEffects(effects: readonly SideEffect[]): Message[] {
  const alike = groupBy(effects, (effect) =>
    effect.kind === 'verdict' ? JSON.stringify(effect.example) : effect,
  );
  const merged = [...alike.values()].flatMap(([first, ...others]) =>
    first ? [{ ...first, crawlers: crawlersIn([first, ...others]) }] : [],
  );
  const rest = crawlersIn(merged.slice(MAX_CAUTIONS));
  return [
    ...merged.slice(0, MAX_CAUTIONS).map(describeSideEffect),
    ...(rest.length > 0 ? [say`This also changes verdicts or settings for ${named(rest)}.`] : []),
  ];
}

/** Crawlers that change only because they fall back to one of the names get one message, with that reason. */
function cautionsFor(effects: SideEffect[], { after }: Plan, names: readonly string[]): Message[] {
  const isName = new Set(names.map((name) => name.toLowerCase()));
  const leaderOf = (crawler: Crawler): string | undefined => {
    const { token } = selectGroups(after, crawler);
    return [token ?? '', ...(token === '*' || token === null ? crawler.tokens : [])].find((name) =>
      isName.has(name.toLowerCase()),
    );
  };
  const followers = crawlersIn(effects).filter(leaderOf);
  const others = effects.flatMap((effect): SideEffect[] => {
    if (effect.kind === 'size') return [effect];
    const crawlers = effect.crawlers.filter((crawler) => !leaderOf(crawler));
    return crawlers.length > 0 ? [{ ...effect, crawlers }] : [];
  });
  const leaders = list([...new Set(followers.flatMap((crawler) => leaderOf(crawler) ?? []))]);
  return [
    ...(followers.length > 0
      ? [say`This also applies to the crawlers that fall back to ${leaders}: ${named(followers)}.`]
      : []),
    ...describeSideEffects(others),
  ];
}

export function describeVerdictsAndFields(report: ChangeReport): Message {
  const fields = report.fields
    .slice(0, MAX_FIELDS_NAMED)
    .map((field) => describeFieldChange(field, 'without-lines'));
  const rest = report.fields.length - fields.length;
  return sentences(
    ...fields,
    rest > 0 && `${count(rest, 'more line changes', 'more lines change')} likewise.`,
    describeEffect(report),
  );
}

interface Options {
  sideEffects?: SideEffect[];
  /** The tokens that the plan writes for. */
  names?: string[];
  describe?: (report: ChangeReport) => Message;
}

export function previewOf(plan: Plan, options: Options = {}): Preview {
  const {
    sideEffects = [...sideEffectsOf(plan)],
    names = [],
    describe = describeVerdictsAndFields,
  } = options;
  const { before, after, changes } = plan;
  // A name that the edit mends away is no crawler, whatever becomes of its verdicts.
  const isReal = (crawler: Crawler): boolean =>
    !isMistaken(crawler) || selectGroups(after, crawler).basis === 'named';
  const audience = everyone(before, after).filter(
    (crawler) => isProvable(crawler) && isReal(crawler),
  );
  const firstMatch = notCovered.filter(
    (crawler) => plan.intent.isFor?.(crawler) && selectGroups(after, crawler).basis === 'named',
  );
  const report = reportChanges(before, after, [...audience, ...firstMatch], false);
  return {
    before: before.text,
    after: after.text,
    changes,
    effect: describe(report),
    cautions: [
      ...report.closures.map((closure) => describeClosure(closure, 'without-lines')),
      ...cautionsFor(sideEffects, plan, names),
    ],
  };
}
