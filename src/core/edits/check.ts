import { comparisonGroupsOf } from '../effects/changes/outcomes.ts';
import {
  findSettingChanges,
  haveSameValues,
  settingsFor,
  type SettingChange,
} from '../effects/changes/setting-changes.ts';
import { anyReader, everyone, notCovered } from '../robots/crawlers/everyone.ts';
import type { Rule } from '../robots/match/rules.ts';
import { Budget } from '../robots/proof/budget.ts';
import { differences, type Difference } from '../robots/proof/differences.ts';
import type { Field } from '../robots/readings/fields.ts';
import { google } from '../robots/readings/google.ts';
import { outlineOf } from '../robots/readings/groups.ts';
import { isProvable } from '../robots/readings/index.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { Plan } from './plan.ts';
import { asGoogleReadsIt, unexplainedByTypos } from './typo-fixes.ts';

/** A URL that gets another verdict, with the rule that came or went. */
interface Example {
  url: string;
  allowed: boolean;
  cause: Rule | null;
}

/** Something that a plan does and its intent does not cover. */
export type SideEffect =
  /** `example` is null where no change was found, but none could be ruled out. */
  | { kind: 'verdict'; crawlers: Crawler[]; example: Example | null }
  | ({ kind: 'setting' } & SettingChange)
  /** The file crosses 500 KiB, where crawlers stop reading and Yandex gives up on it. */
  | { kind: 'size'; isPastLimit: boolean };

export type Proposal = Omit<Plan, 'changes'>;

function audienceOf({ before, after, intent }: Proposal): Crawler[] {
  const real = everyone(before, after).filter((crawler) => isProvable(crawler));
  const imagined = intent.holdsForAnyName ? anyReader(before, after) : [];
  return [...real, ...imagined, ...notCovered];
}

function verdictEffect(crawlers: Crawler[], { path, after, cause }: Difference): SideEffect {
  const example = path === null ? null : { url: path, allowed: !after?.blocks, cause };
  return { kind: 'verdict', crawlers, example };
}

/** A real URL says more than a doubt, or than one that holds a `*` for a program that takes it literally. */
function clearest(found: Iterable<Difference>): Difference | undefined {
  let first: Difference | undefined;
  for (const difference of found) {
    if (difference.path !== null && !/[*$]/.test(difference.path)) return difference;
    first ??= difference;
  }
  return first;
}

function* verdictEffects(plan: Proposal, audience: Crawler[]): Generator<SideEffect> {
  const { isFor, urls, fixesTypos } = plan.intent;
  const budget = new Budget();
  const isMeant = (crawler: Crawler): boolean => Boolean(urls && isFor?.(crawler));

  for (const group of comparisonGroupsOf(
    plan.before,
    plan.after,
    audience.filter((crawler) => !isMeant(crawler)),
  )) {
    const found = differences(group.before, group.after, budget);
    const unmeant = fixesTypos
      ? unexplainedByTypos(plan.after, group.crawlers, group.after, [...found], budget)
      : [[group.crawlers, found] as const];
    for (const [crawlers, candidates] of unmeant) {
      const difference = clearest(candidates);
      if (difference) yield verdictEffect(crawlers, difference);
    }
  }
  if (!urls || urls === 'any') return;
  for (const { before, after, crawlers } of comparisonGroupsOf(
    plan.before,
    plan.after,
    audience.filter(isMeant),
  )) {
    const difference = clearest(urls.overshoots(before, after));
    if (difference) yield verdictEffect(crawlers, difference);
  }
}

/** A name that comes or goes changes which group a crawler falls back to, whatever its rules. */
function* namingEffects({ before, after }: Proposal): Generator<SideEffect> {
  const was = outlineOf(before, google).byName;
  const is = outlineOf(after, google).byName;
  const crawlers = [...was.keys(), ...is.keys()]
    .filter((name) => was.has(name) !== is.has(name))
    .map((name): Crawler => ({ tokens: [name], reading: 'google' }));
  if (crawlers.length > 0) yield { kind: 'verdict', crawlers, example: null };
}

function settingEffects(plan: Proposal, audience: Crawler[]): SideEffect[] {
  const { before, after, intent } = plan;
  const isMeant = (crawler: Crawler, field: Field): boolean =>
    Boolean(
      intent.siteSettings?.includes(field) ||
      (intent.settings?.includes(field) && intent.isFor?.(crawler)) ||
      (intent.fixesTypos &&
        haveSameValues(
          settingsFor(after, crawler)(field),
          settingsFor(before, asGoogleReadsIt(crawler))(field),
        )),
    );
  return findSettingChanges(before, after, audience, isMeant).map((change) => ({
    kind: 'setting',
    ...change,
  }));
}

/**
 * The one check of every edit: all that a plan does beyond its intent, for every crawler by its own
 * reading. Lazy, and the cheap parts come first, so that a caller can stop at the first.
 */
export function* sideEffectsOf(plan: Proposal): Generator<SideEffect> {
  const { before, after, intent } = plan;
  if (before.text === after.text) return;
  if ((before.cutAt === null) !== (after.cutAt === null))
    yield { kind: 'size', isPastLimit: after.cutAt !== null };
  if (intent.holdsForAnyName) yield* namingEffects(plan);
  const audience = audienceOf(plan);
  yield* settingEffects(plan, audience);
  yield* verdictEffects(plan, audience);
}

export function keepsToIntent(plan: Proposal): boolean {
  return Boolean(sideEffectsOf(plan).next().done);
}

/** The crawlers that some side effects reach, each once. */
export function crawlersIn(effects: readonly SideEffect[]): Crawler[] {
  return [...new Set(effects.flatMap((effect) => ('crawlers' in effect ? effect.crawlers : [])))];
}
