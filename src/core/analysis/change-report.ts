import { nameOf } from '../crawlers/catalogue.ts';
import { everyone, labelOf, notCovered } from '../crawlers/everyone.ts';
import { isMistaken } from '../crawlers/mistakes.ts';
import { RuleSet } from '../match/rule-set.ts';
import type { Rule } from '../match/rules.ts';
import { keyOf, SITE, termOf, type Term } from '../match/terms.ts';
import { getOrCreate, groupBy } from '../memo.ts';
import { shapesOf } from '../proof/shapes.ts';
import { siteState } from '../proof/site-state.ts';
import { isProvable } from '../readings/index.ts';
import type { Crawler } from '../readings/types.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { contentOf } from '../syntax/scan.ts';
import { clip } from '../text/words.ts';
import { findClosures, type Closure } from './closures.ts';
import { outcomesOf, resultOf, type Change, type Outcome, type Result } from './cohorts.ts';
import { findFieldChanges, type FieldChange } from './other-fields.ts';

export interface Quote {
  line: number;
  text: string;
}

/** `all` is the whole site without exception, and `part` only where a rule meets others. */
export type Share = 'all' | 'most' | 'part';

/** A folder, parameter or the like whose verdict changes, for crawlers that share the change. */
export interface Area {
  term: Term;
  share: Share;
  url: string;
  /** A crawler for which the example holds. */
  agent: string;
  crawlers: string[];
  /** The rules that decide the example. */
  before: Quote | null;
  after: Quote | null;
  /** Each pair of deciding lines that differ within it, by `linePair`. */
  pairs: string[];
}

export interface Areas {
  total: number;
  /** The first of them: those of the best-known crawlers, in the order of their rules. */
  shown: Area[];
}

/** A comparison, arranged for reading. */
export interface ChangeReport {
  result: Result;
  closures: Closure[];
  blocked: Areas;
  allowed: Areas;
  fields: FieldChange[];
  /** Pairs of rules that the search could not settle. */
  doubts: Pick<Area, 'before' | 'after'>[];
  /** The crawlers that the proof leaves out. */
  notCovered: string[];
}

const MAX_SHOWN = 300;

/** Names the lines that decide a URL before and after, with 0 for no rule. */
export function linePair(before: number, after: number): string {
  return `${before} ${after}`;
}

interface Shared extends Pick<Area, 'term' | 'share'> {
  change: Change;
  outcomes: Set<Outcome>;
  pairs: Set<string>;
}

function shareOf(cause: Rule | null, { before, after }: Outcome): Share {
  const isBlockedBy = (set: RuleSet, shape: string): boolean => Boolean(set.winner(shape)?.blocks);
  const flips = (shape: string): boolean =>
    isBlockedBy(before, shape) !== isBlockedBy(after, shape);
  if (cause && !shapesOf(cause).some(flips)) return 'part';
  return (!cause || termOf(cause).kind === 'site') && siteState(after) !== 'partly'
    ? 'all'
    : 'most';
}

function sharedChanges(outcomes: Outcome[], nowAllowed: boolean): Shared[] {
  const shared = new Map<string, Shared>();
  for (const outcome of outcomes) {
    const changes = outcome.changes.filter(({ after }) => after.allowed === nowAllowed);
    for (const [cause, caused] of groupBy(changes, (change) => change.cause)) {
      const term = cause ? termOf(cause) : SITE;
      const share = shareOf(cause, outcome);
      for (const change of caused) {
        const entry = getOrCreate(shared, `${keyOf(term)} ${share}`, (): Shared => {
          return { term, share, change, outcomes: new Set(), pairs: new Set() };
        });
        entry.outcomes.add(outcome);
        entry.pairs.add(linePair(change.before.line ?? 0, change.after.line ?? 0));
      }
    }
  }
  return [...shared.values()];
}

function quote(file: RobotsFile, line: number | null): Quote | null {
  const source = line === null ? undefined : file.lines[line - 1];
  return source ? { line: source.number, text: clip(contentOf(source), 200) } : null;
}

/** The crawlers of some outcomes, in the order of the audience. */
function among(audience: readonly Crawler[], outcomes: Iterable<Outcome>): Crawler[] {
  const members = new Set([...outcomes].flatMap(({ crawlers }) => crawlers));
  return audience.filter((crawler) => members.has(crawler));
}

/** Mending `Googlebot, Bingbot` frees no crawler of that name. It is listed only for want of others. */
function withoutMistakenNames(outcomes: Outcome[]): Outcome[] {
  const real = outcomes
    .filter(({ changes, doubts }) => changes.length + doubts.length > 0)
    .map((outcome) => ({
      ...outcome,
      crawlers: outcome.crawlers.filter((crawler) => !isMistaken(crawler)),
    }))
    .filter(({ crawlers }) => crawlers.length > 0);
  return resultOf(real) === resultOf(outcomes) ? real : outcomes;
}

export function reportChanges(
  before: RobotsFile,
  after: RobotsFile,
  chosen?: readonly Crawler[],
  wantsProofForEach = Boolean(chosen),
): ChangeReport {
  const audience = chosen ?? everyone(before, after);
  const all = outcomesOf(before, after, audience, wantsProofForEach);
  const outcomes = chosen ? all : withoutMistakenNames(all);

  function areas(shared: Shared[]): Areas {
    return {
      total: shared.length,
      shown: shared.slice(0, MAX_SHOWN).map(({ term, share, change, pairs, ...sharing }) => {
        const crawlers = among(audience, sharing.outcomes);
        return {
          term,
          share,
          pairs: [...pairs],
          url: change.url,
          agent: crawlers[0] ? nameOf(crawlers[0]) : '',
          crawlers: crawlers.map(labelOf),
          before: quote(before, change.before.line),
          after: quote(after, change.after.line),
        };
      }),
    };
  }
  const doubts = new Map(
    outcomes
      .flatMap((outcome) => outcome.doubts.slice(0, MAX_SHOWN))
      .filter(({ beforeLine, afterLine }) => beforeLine !== null || afterLine !== null)
      .map((doubt) => [`${doubt.beforeLine} ${doubt.afterLine}`, doubt]),
  );

  return {
    result: resultOf(outcomes),
    closures: findClosures(before, after, audience),
    blocked: areas(sharedChanges(outcomes, false)),
    allowed: areas(sharedChanges(outcomes, true)),
    fields: findFieldChanges(before, after),
    doubts: [...doubts.values()].slice(0, MAX_SHOWN).map(({ beforeLine, afterLine }) => ({
      before: quote(before, beforeLine),
      after: quote(after, afterLine),
    })),
    notCovered:
      before.text === after.text
        ? []
        : (chosen?.filter((crawler) => !isProvable(crawler)) ?? notCovered).map(nameOf),
  };
}
