import { isKnown, nameOf, searchCatalogue } from '../../robots/crawlers/catalogue.ts';
import { roleOf } from '../../robots/crawlers/roles.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import type { Rule } from '../../robots/match/rules.ts';
import { defaultBlock, siteState } from '../../robots/proof/site-state.ts';
import { isProvable } from '../../robots/readings/index.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

export function isSearchEngine(crawler: Crawler): boolean {
  return isKnown(crawler) && crawler.purpose === 'search' && !crawler.retired;
}

/** Sites block smaller or foreign engines on purpose too often for that to be worth an alarm. */
export const MAIN_ENGINES = ['Googlebot', 'Bingbot'];

export function isMainEngine(crawler: Crawler): boolean {
  return MAIN_ENGINES.includes(nameOf(crawler));
}

/** Proved closed or, under a reading that no proof covers, closed at every URL that was tried. */
export function isFullyBlocked(file: RobotsFile, crawler: Crawler): boolean {
  const set = ruleSetFor(file, crawler);
  if (!set.winner('/')?.blocks) return false;
  return siteState(set) === (!isProvable(crawler) ? 'unproven' : 'closed');
}

/** The gravest first. `most` is everything but what Allow lines name. */
const EXTENTS = ['site', 'most', 'home-page'] as const;

export type Extent = (typeof EXTENTS)[number];

/** How much of a site some rules block, where that is enough to alarm, with the rule that does it. */
export function siteBlockOf(set: RuleSet): { extent: Extent; rule: Rule; line: number } | null {
  const general = defaultBlock(set);
  const home = set.winner('/');
  const rule = general ?? (home?.blocks ? home : null);
  if (!rule) return null;
  const extent = !general ? 'home-page' : siteState(set) === 'closed' ? 'site' : 'most';
  return { extent, rule, line: rule.source?.number ?? 1 };
}

/** As `siteBlockOf`, where the rules before left a crawler more. */
export function extentLost(before: RuleSet, after: RuleSet): ReturnType<typeof siteBlockOf> {
  const is = siteBlockOf(after);
  const was = siteBlockOf(before);
  if (!is || !was || EXTENTS.indexOf(is.extent) < EXTENTS.indexOf(was.extent)) return is;
  const rule = after.winner('/');
  return rule?.blocks && !before.winner('/')?.blocks
    ? { extent: 'home-page', rule, line: rule.source?.number ?? 1 }
    : null;
}

/** "Google" or "Bing", by the first of their crawlers. */
export function engineOf([name = '']: readonly string[]): string {
  return name.replace(/bot$/, '');
}

/** The crawlers that bring a site most of its visitors: of web, image, video, news, shopping and AI search. */
export const SEARCH_CRAWLERS = searchCatalogue('').filter(
  (crawler) =>
    (isSearchEngine(crawler) || crawler.purpose === 'ai-search') &&
    roleOf(crawler) !== null &&
    (crawler.wellKnown ?? crawler.reading === 'google'),
);

export const EXTENT_WORDS: Record<Extent, string> = {
  site: 'the whole site',
  most: 'most of the site',
  'home-page': 'the home page',
};
