import { getOrCreate, groupBy } from '../../base/memo.ts';
import { present } from '../../base/text/message.ts';
import { clip } from '../../base/text/words.ts';
import { isKnown, nameOf } from '../../robots/crawlers/catalogue.ts';
import { everyone, labelsOf, notCovered, wellKnownFirst } from '../../robots/crawlers/everyone.ts';
import { isMistaken } from '../../robots/crawlers/mistakes.ts';
import { isLibrary, roleOf } from '../../robots/crawlers/roles.ts';
import { RuleSet } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import {
  exactTermOf,
  keyOf,
  parameterPlaceOf,
  SITE,
  termOf,
  type Term,
} from '../../robots/match/terms.ts';
import { shapesOf } from '../../robots/proof/examples.ts';
import { siteState } from '../../robots/proof/site-state.ts';
import { isFileWide } from '../../robots/readings/fields.ts';
import { isProvable } from '../../robots/readings/index.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { isSearchEngine } from '../access/site-blocks.ts';
import { RANKS, type Rank } from '../ranks.ts';
import {
  addCount,
  changedUrls,
  sumOf,
  type ChangedUrls,
  type KnownUrls,
  type UrlCount,
} from './known-urls.ts';
import { findFieldChanges, type FieldChange } from './other-fields.ts';
import { outcomesOf, resultOf, type Change, type Outcome, type Result } from './outcomes.ts';
import { findSettingChanges, type SettingChange } from './setting-changes.ts';
import { causeFinder, harmsOf, risksOf, type Harm, type Risk, type Stake } from './stakes.ts';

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
  /** Some of them are search engines, or bring a site visitors in another way. */
  bringsVisitors: boolean;
  /** The rules that decide the example. */
  before: Quote | null;
  after: Quote | null;
  rank: Rank;
  /** Empty unless it is risky. */
  stakes: Stake[];
  /** The rules that came or went, as they are written. */
  causes: string[];
  /** The known URLs within it. */
  urls: UrlCount | null;
}

export interface Areas {
  total: number;
  /** The worst of them, and then those of the best-known crawlers in the order of their rules. */
  shown: Area[];
}

/** A comparison, arranged for reading. */
export interface ChangeReport {
  result: Result;
  /** Every risky effect, the worst first. None is ever left out. */
  risks: Risk[];
  blocked: Areas;
  allowed: Areas;
  /** What each crawler takes from Crawl-delay and the other fields of its group. */
  settings: (Omit<SettingChange, 'crawlers'> & { crawlers: string[] })[];
  fields: FieldChange[];
  /** What the known URLs' weights count. */
  metric: string | null;
  /** How many URLs a list gives for the file's host. */
  listSize: number;
  /** The known URLs that change, for the crawlers that lose or gain the most. */
  listed: Record<'blocked' | 'allowed', UrlCount | null>;
  /** Some crawler of a search engine loses a URL: for the web, images, video, news or shopping. */
  affectsSearch: boolean;
  /** Pairs of rules that the search could not settle. */
  doubts: Pick<Area, 'before' | 'after'>[];
  /** The crawlers that the proof leaves out. */
  notCovered: string[];
}

const MAX_SHOWN = 300;

interface Shared extends Pick<Area, 'term' | 'share'> {
  change: Change;
  outcomes: Set<Outcome>;
  causes: Set<string>;
  stakes: Set<Stake>;
  rank: Rank;
  /** Counted for the first outcome that has any. */
  listed: { outcome: Outcome; urls: UrlCount } | null;
}

/** An outcome with its risky effects, and the known URLs that change. */
interface Weighed {
  outcome: Outcome;
  harms: Harm[];
  listed: ChangedUrls[];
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

function sharedChanges(weighed: Weighed[], nowAllowed: boolean): Shared[] {
  const shared = new Map<string, Shared>();
  for (const { outcome, harms, listed } of weighed) {
    const changes = outcome.changes.filter(({ after }) => after.allowed === nowAllowed);
    const harmsBy = groupBy(
      harms.filter(({ stake }) => (stake === 'private') === nowAllowed),
      ({ cause }) => cause,
    );
    const listedBy = groupBy(
      listed.filter(({ after }) => !after?.blocks === nowAllowed),
      ({ before, after }) => causeFinder(outcome)(before, after),
    );
    const places = new Set(
      changes.map(({ cause }) => (cause ? parameterPlaceOf(cause) : undefined)),
    );
    const usual = outcome.crawlers.every(isLibrary) ? RANKS.libraries : RANKS.other;
    for (const [cause, [change]] of groupBy(changes, (each) => each.cause)) {
      if (!change) continue;
      const term = cause ? exactTermOf(cause, places) : SITE;
      const share = shareOf(cause, outcome);
      const entry = getOrCreate(shared, `${keyOf(term)} ${share}`, (): Shared => {
        return {
          term,
          share,
          change,
          outcomes: new Set(),
          causes: new Set(),
          stakes: new Set(),
          rank: usual,
          listed: null,
        };
      });
      entry.outcomes.add(outcome);
      if (cause?.source) entry.causes.add(contentOf(cause.source));
      if (usual < entry.rank) entry.rank = usual;
      for (const { rank, stake } of harmsBy.get(cause) ?? []) {
        if (rank < entry.rank) entry.rank = rank;
        entry.stakes.add(stake);
      }
      if (entry.listed && entry.listed.outcome !== outcome) continue;
      for (const { all } of listedBy.get(cause) ?? [])
        if (all) entry.listed = { outcome, urls: addCount(entry.listed?.urls ?? null, all) };
    }
  }
  const weightOf = ({ listed }: Shared): number => listed?.urls.weight ?? 0;
  return [...shared.values()].sort((a, b) => a.rank - b.rank || weightOf(b) - weightOf(a));
}

function mostListed(weighed: Weighed[], nowBlocked: boolean): UrlCount | null {
  const sums = weighed.map(({ listed }) =>
    sumOf(listed.map(({ after, all }) => (Boolean(after?.blocks) === nowBlocked ? all : null))),
  );
  return present(sums).sort((a, b) => b.count - a.count)[0] ?? null;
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

/** A pass over a million URLs is too dear for each of a file's hundreds of groups. */
function isWorthCounting(crawler: Crawler): boolean {
  return (
    isKnown(crawler) &&
    Boolean(crawler.wellKnown ?? crawler.reading === 'google') &&
    roleOf(crawler) !== null
  );
}

/** Those that are known to heed a Crawl-delay first, and none that is known to ignore it. */
function readersOf({ field, crawlers }: SettingChange): Crawler[] {
  const heeds = (crawler: Crawler): boolean | undefined =>
    field === 'crawl-delay' && isKnown(crawler) ? crawler.heedsCrawlDelay : undefined;
  return [true, undefined].flatMap((answer) =>
    crawlers.filter((crawler) => heeds(crawler) === answer),
  );
}

interface Options {
  /** By default, everyone. */
  crawlers?: readonly Crawler[];
  /** The user asked for each by name, so one that no proof covers leaves a doubt. */
  areChosen?: boolean;
  known?: KnownUrls | null;
  /** In place of `MAX_SHOWN`. */
  maxShown?: number;
}

export function reportChanges(
  before: RobotsFile,
  after: RobotsFile,
  { crawlers: chosen, areChosen = Boolean(chosen), known, maxShown = MAX_SHOWN }: Options = {},
): ChangeReport {
  const audience = wellKnownFirst(chosen ?? everyone(before, after));
  const all = outcomesOf(before, after, audience, areChosen);
  const outcomes = chosen ? all : withoutMistakenNames(all);
  const weighed = outcomes
    .filter(({ changes, doubts }) => changes.length + doubts.length > 0)
    .map((outcome, index): Weighed => {
      const isCounted =
        known && (areChosen || index === 0 || outcome.crawlers.some(isWorthCounting));
      const listed = isCounted ? changedUrls(known, outcome.before, outcome.after) : [];
      return { outcome, listed, harms: harmsOf(outcome, before, listed) };
    });

  function areas(shared: Shared[]): Areas {
    return {
      total: shared.length,
      shown: shared.slice(0, maxShown).map(({ term, share, change, rank, causes, ...sharing }) => {
        const crawlers = among(audience, sharing.outcomes);
        return {
          term,
          share,
          rank,
          stakes: [...sharing.stakes],
          causes: [...causes],
          urls: sharing.listed?.urls ?? null,
          url: change.url,
          agent: crawlers[0] ? nameOf(crawlers[0]) : '',
          crawlers: labelsOf(crawlers, before, after),
          bringsVisitors: crawlers.some((each) => isSearchEngine(each) || roleOf(each) !== null),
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
    risks: risksOf(
      weighed.flatMap(({ harms }) => harms),
      audience,
    ),
    blocked: areas(sharedChanges(weighed, false)),
    allowed: areas(sharedChanges(weighed, true)),
    settings: findSettingChanges(before, after, audience, (_, field) => isFileWide(field))
      .map((change) => ({ ...change, crawlers: labelsOf(readersOf(change), before, after) }))
      .filter(({ crawlers }) => crawlers.length > 0),
    metric: known?.metric ?? null,
    listSize: known?.isListed ? known.paths.length : 0,
    listed: { blocked: mostListed(weighed, true), allowed: mostListed(weighed, false) },
    affectsSearch: outcomes.some(
      ({ crawlers, changes, doubts }) =>
        (doubts.length > 0 || changes.some((change) => !change.after.allowed)) &&
        crawlers.some(isSearchEngine),
    ),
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
