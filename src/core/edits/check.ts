import { cohortsOf } from '../analysis/cohorts.ts';
import { anyReader, everyone, notCovered } from '../crawlers/everyone.ts';
import { getOrCreate, memoize } from '../memo.ts';
import { Budget } from '../proof/budget.ts';
import { differences, type Difference } from '../proof/differences.ts';
import { isFileWide, knownField, type Field } from '../readings/fields.ts';
import { google } from '../readings/google.ts';
import { outlineOf } from '../readings/groups.ts';
import { isProvable } from '../readings/index.ts';
import { selectGroups } from '../readings/select.ts';
import { fileWideSettingLines, settingLines, SETTINGS } from '../readings/settings.ts';
import type { Crawler } from '../readings/types.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import type { Line } from '../syntax/scan.ts';
import { asGoogleReadsIt, unmended } from './mending.ts';
import type { Plan } from './plan.ts';

/** Something that a plan does and its intent does not cover. */
export type SideEffect =
  /** `example` is null where no change was found, but none could be ruled out. */
  | { kind: 'verdict'; crawlers: Crawler[]; example: { url: string; allowed: boolean } | null }
  | { kind: 'setting'; crawlers: Crawler[]; field: Field; lost: string[]; gained: string[] }
  /** The file crosses 500 KiB, where crawlers stop reading and Yandex gives up on it. */
  | { kind: 'size'; isPastLimit: boolean };

export type Proposal = Omit<Plan, 'changes'>;

function audienceOf({ before, after, intent }: Proposal): Crawler[] {
  const real = everyone(before, after).filter((crawler) => isProvable(crawler));
  const imagined = intent.holdsForAnyName ? anyReader(before, after) : [];
  return [...real, ...imagined, ...notCovered];
}

function verdictEffect(crawlers: Crawler[], { path, after }: Difference): SideEffect {
  const example = path === null ? null : { url: path, allowed: !after?.blocks };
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
  const { isFor, urls, mendsTypos } = plan.intent;
  const budget = new Budget();
  const isMeant = (crawler: Crawler): boolean => Boolean(urls && isFor?.(crawler));

  for (const cohort of cohortsOf(
    plan.before,
    plan.after,
    audience.filter((crawler) => !isMeant(crawler)),
  )) {
    const found = differences(cohort.before, cohort.after, budget);
    const unmeant = mendsTypos
      ? unmended(plan.after, cohort.crawlers, cohort.after, [...found], budget)
      : [[cohort.crawlers, found] as const];
    for (const [crawlers, candidates] of unmeant) {
      const difference = clearest(candidates);
      if (difference) yield verdictEffect(crawlers, difference);
    }
  }
  if (!urls || urls === 'any') return;
  for (const { before, after, crawlers } of cohortsOf(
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
  const [was, is] = [outlineOf(before, google).byName, outlineOf(after, google).byName];
  const crawlers = [...was.keys(), ...is.keys()]
    .filter((name) => was.has(name) !== is.has(name))
    .map((name): Crawler => ({ tokens: [name], reading: 'google' }));
  if (crawlers.length > 0) yield { kind: 'verdict', crawlers, example: null };
}

const valuesOf = memoize((lines: Line[]) => new Set(lines.map(({ value }) => value)));

function settingsFor(file: RobotsFile, crawler: Crawler): (field: Field) => Line[] {
  const selection = selectGroups(file, crawler);
  return (field) =>
    isFileWide(field) ? fileWideSettingLines(file, crawler, field) : settingLines(selection, field);
}

export function* settingEffects(
  { before, after, intent }: Proposal,
  audience: Crawler[],
): Generator<SideEffect & { kind: 'setting' }> {
  const fields = SETTINGS.filter(
    (field) =>
      !intent.siteSettings?.includes(field) &&
      [before, after].some((file) => fieldsIn(file).has(field)),
  );
  // Thousands of crawlers can share one long list of sitemaps or signals.
  const lackedBy = memoize((own: Line[]) =>
    memoize((other: Line[]) => [...valuesOf(own)].filter((value) => !valuesOf(other).has(value))),
  );
  const isSame = (a: Line[], b: Line[]): boolean =>
    lackedBy(a)(b).length + lackedBy(b)(a).length === 0;

  const effects = new Map<string, SideEffect & { kind: 'setting' }>();
  for (const crawler of fields.length > 0 ? audience : []) {
    const [was, is] = [settingsFor(before, crawler), settingsFor(after, crawler)];
    for (const field of fields) {
      const [old, now] = [was(field), is(field)];
      if (isSame(old, now) || (intent.settings?.includes(field) && intent.isFor?.(crawler)))
        continue;
      if (intent.mendsTypos && isSame(now, settingsFor(before, asGoogleReadsIt(crawler))(field)))
        continue;
      const [lost, gained] = [lackedBy(old)(now), lackedBy(now)(old)];
      const key = JSON.stringify([field, lost[0], gained[0]]);
      getOrCreate(effects, key, () => ({
        kind: 'setting' as const,
        crawlers: [],
        field,
        lost,
        gained,
      })).crawlers.push(crawler);
    }
  }
  yield* effects.values();
}

const fieldsIn = memoize((file: RobotsFile) => new Set(file.lines.map(knownField)));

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
