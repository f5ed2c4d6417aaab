import { getOrCreate, groupBy, memoize } from '../../base/memo.ts';
import { isTrainingSwitch, nameOf } from '../../robots/crawlers/catalogue.ts';
import { labelOf } from '../../robots/crawlers/everyone.ts';
import {
  isLibrary,
  LISTING_CRAWLERS,
  roleOf,
  type Listing,
  type Role,
} from '../../robots/crawlers/roles.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { examplesOf, FILLER } from '../../robots/proof/examples.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { extentLost, type Extent } from '../access/site-blocks.ts';
import { RANKS, type Rank } from '../ranks.ts';
import { looksPrivate } from '../url-kinds.ts';
import {
  isPublicScript,
  privateSamplesOf,
  samplesLostBy,
  type NeededKind,
} from '../url-samples.ts';
import { sumOf, type ChangedUrls, type UrlCount } from './known-urls.ts';
import type { Outcome } from './outcomes.ts';

/** What is lost or, for `private`, opened. */
export type Stake = Extent | 'protected' | NeededKind | 'private';

const SHOWS_IMAGES: Role[] = ['web-search', 'image-search', 'product-listings', 'link-previews'];

const NEEDED_BY: Record<NeededKind, Role[]> = {
  css: ['web-search'],
  javascript: ['web-search'],
  font: ['web-search'],
  image: SHOWS_IMAGES,
  video: ['video-search'],
  product: ['product-listings', 'ads'],
  variant: ['product-listings', 'ads'],
  campaign: ['link-previews', 'ads'],
};

/** Null where it is no risk for that crawler. */
function rankOf(stake: Stake, crawler: Crawler): Rank | null {
  if (stake === 'private')
    return isLibrary(crawler) || isTrainingSwitch(crawler) ? null : RANKS.privatePaths;
  const role = roleOf(crawler);
  if (role === null) return null;
  switch (stake) {
    case 'site':
    case 'most':
    case 'home-page':
      return role === 'web-search' ? RANKS.site : RANKS.otherServices;
    case 'protected':
      return role === 'web-search' ? RANKS.protectedUrls : RANKS.otherServices;
    case 'css':
    case 'javascript':
    case 'font':
      return NEEDED_BY[stake].includes(role) ? RANKS.rendering : null;
    default:
      return NEEDED_BY[stake].includes(role) ? RANKS.otherServices : null;
  }
}

/** One thing that one rule does to the crawlers of an outcome. */
export interface Harm {
  stake: Stake;
  rank: Rank;
  crawlers: Crawler[];
  /** The rule that came or went. */
  cause: Rule | null;
  /** The rule that blocks, or that did. */
  blocker: Rule | null;
  example: string;
  urls?: UrlCount;
  /** The URLs are protected for its crawlers alone. */
  listing?: Listing | null;
}

/** Of two rules that decide a URL before and after, the one that the change is named after. */
export const causeFinder = memoize(({ changes }: Outcome) => {
  const causes = new Map(
    changes.map(({ before, after, cause }) => [`${before.line} ${after.line}`, cause]),
  );
  return (was: Rule | null, is: Rule | null): Rule | null =>
    causes.get(`${was?.source?.number ?? null} ${is?.source?.number ?? null}`) ?? is ?? was;
});

const MAX_WILDCARD_OPENINGS = 10;

type Effect = Omit<Harm, 'rank' | 'crawlers'>;

function* lossesOf(outcome: Outcome, listed: readonly ChangedUrls[]): Generator<Effect> {
  const { before, after, changes } = outcome;
  const causeOf = causeFinder(outcome);
  const siteBlock = extentLost(before, after);
  if (siteBlock) {
    const { extent: stake, rule } = siteBlock;
    const was = before.winner(stake === 'home-page' ? '/' : `/${FILLER}`);
    yield { stake, cause: causeOf(was, rule), blocker: rule, example: '/' };
  }
  const blocked = listed.filter((urls) => urls.after?.blocks);
  for (const { before: was, after: blocker, protected: lost } of blocked) {
    for (const [listing, urls] of lost)
      yield {
        stake: 'protected',
        cause: causeOf(was, blocker),
        blocker,
        example: urls.example,
        urls,
        listing,
      };
  }
  // A blocked site is one loss, not twenty.
  if (siteBlock && siteBlock.extent !== 'home-page') return;

  for (const { before: was, after: blocker, kinds } of blocked) {
    for (const [stake, example] of kinds)
      yield { stake, cause: causeOf(was, blocker), blocker, example };
  }
  const causes = changes.flatMap((change) => (change.after.allowed ? [] : (change.cause ?? [])));
  for (const cause of new Set(causes)) {
    for (const { kind, shape, was, blocker } of samplesLostBy(cause, before, after)) {
      const [example = shape] = examplesOf(shape);
      yield { stake: kind, cause: causeOf(was, blocker), blocker, example };
    }
  }
}

function* openingsOf(outcome: Outcome, file: RobotsFile): Generator<Effect> {
  const { before, after, changes } = outcome;
  const opened = changes.filter((change) => change.after.allowed);
  if (opened.length === 0) return;
  const samples = [
    ...opened.map(({ url }) => ({ path: url, rule: null })),
    ...privateSamplesOf(file),
    // A rule such as `Allow: /*.css` opens files inside a private folder that stays blocked itself.
    ...opened
      .filter(({ cause }) => cause && !cause.blocks && cause.parts.length > 0)
      .slice(0, MAX_WILDCARD_OPENINGS)
      .flatMap(({ url }) =>
        privateSamplesOf(file)
          .filter(({ path }) => before.winner(before.reading.comparable(path))?.blocks)
          .map(({ path, rule }) => ({ path: path + url.slice(1), rule })),
      ),
  ];
  for (const { path, rule } of samples) {
    const compared = after.reading.comparable(path);
    const was = before.winner(compared);
    const is = after.winner(compared);
    const blocker = rule ?? was;
    const isOpened = was?.blocks && !is?.blocks;
    // `/cart` also blocks `/cartoons`, which is not private.
    const isPrivate = rule !== null || (looksPrivate(was?.pattern ?? '') && looksPrivate(path));
    if (isOpened && isPrivate && !isPublicScript(path))
      yield { stake: 'private', cause: causeFinder(outcome)(was, is), blocker, example: path };
  }
}

/** Every risky effect on the crawlers of one outcome. `file` is the text before. */
export function harmsOf(
  outcome: Outcome,
  file: RobotsFile,
  listed: readonly ChangedUrls[],
): Harm[] {
  const hasRole = outcome.crawlers.some((crawler) => roleOf(crawler) !== null);
  const effects = [...(hasRole ? lossesOf(outcome, listed) : []), ...openingsOf(outcome, file)];
  const crawlersByStake = new Map<Stake | Listing, Map<Rank | null, Crawler[]>>();
  return effects.flatMap((effect) => {
    const { stake, listing } = effect;
    const byRank = getOrCreate(crawlersByStake, listing ?? stake, () =>
      groupBy(outcome.crawlers, (crawler) =>
        listing && !LISTING_CRAWLERS[listing].includes(nameOf(crawler))
          ? null
          : rankOf(stake, crawler),
      ),
    );
    return [...byRank].flatMap(([rank, crawlers]) =>
      rank === null ? [] : { ...effect, rank, crawlers },
    );
  });
}

/** A rule behind a risk. */
export interface RiskyRule {
  /** The rule that came or went, as it is written. */
  text: string;
  /** The pattern that blocks, or that did. */
  pattern: string;
  /** The line that blocks, in the new text. Null where something is opened. */
  line: number | null;
  stakes: Stake[];
  urls: UrlCount | null;
  example: string;
}

/** A risky effect, as plain data: all that the same crawlers lose of one sort. */
export interface Risk {
  rank: Rank;
  /** Several only for the files that pages need to render. */
  stakes: Stake[];
  /** The best known first. */
  crawlers: string[];
  rules: RiskyRule[];
  example: string;
  /** The protected URLs that are lost. */
  urls: UrlCount | null;
}

function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

function ruleOf(harms: readonly Harm[]): RiskyRule[] {
  const [first] = harms;
  if (!first) return [];
  const { cause, blocker, stake, crawlers, example } = first;
  // Each crawler loses the same URLs, so one crawler's are counted.
  const urls = sumOf(harms.map((harm) => (harm.crawlers === crawlers ? harm.urls : null)));
  return [
    {
      text: cause?.source ? contentOf(cause.source) : '',
      pattern: blocker?.source?.value ?? '/',
      line: stake === 'private' ? null : (blocker?.source?.number ?? null),
      stakes: distinct(harms.map((harm) => harm.stake)),
      urls,
      example: urls?.example ?? example,
    },
  ];
}

/** A risk as far as some rules cause it. */
export function withRules(
  { rank, crawlers }: Pick<Risk, 'rank' | 'crawlers'>,
  rules: RiskyRule[],
): Risk {
  const urls = sumOf(rules.map((rule) => rule.urls));
  const stakes = distinct(rules.flatMap((rule) => rule.stakes));
  return {
    rank,
    crawlers,
    stakes,
    rules,
    urls,
    example: urls?.example ?? rules[0]?.example ?? '/',
  };
}

/** The worst first. `audience` gives the order of the crawlers. */
export function risksOf(harms: readonly Harm[], audience: readonly Crawler[]): Risk[] {
  const places = new Map(audience.map((crawler, place) => [crawler, place]));
  const sortOf = ({ rank, stake, listing }: Harm): string =>
    rank === RANKS.rendering ? 'rendering' : (listing ?? stake);
  const worstFirst = harms.toSorted((a, b) => a.rank - b.rank);
  const byRule = groupBy(worstFirst, (harm) =>
    [sortOf(harm), harm.cause?.source?.value, harm.blocker?.source?.value].join('\n'),
  );
  const effects = [...byRule.values()].map((alike) => ({
    harms: alike,
    crawlers: distinct(distinct(alike.map(({ crawlers }) => crawlers)).flat())
      .sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0))
      .map(labelOf),
  }));
  const risks = groupBy(effects, ({ harms: [harm], crawlers }) =>
    [harm && sortOf(harm), ...crawlers].join('\n'),
  );
  return [...risks.values()]
    .map((shared) =>
      withRules(
        { rank: shared[0]?.harms[0]?.rank ?? RANKS.other, crawlers: shared[0]?.crawlers ?? [] },
        shared.flatMap((effect) => ruleOf(effect.harms)),
      ),
    )
    .sort((a, b) => a.rank - b.rank || (b.urls?.weight ?? 0) - (a.urls?.weight ?? 0));
}
