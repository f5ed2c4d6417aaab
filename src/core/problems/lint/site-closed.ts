import { groupBy } from '../../base/memo.ts';
import { code, listOf, say, sentences, type Message } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import {
  EXTENT_WORDS,
  MAIN_ENGINES,
  SEARCH_CRAWLERS,
  siteBlockOf,
  type Extent,
} from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { isCode } from '../../effects/url-kinds.ts';
import { ownSamplesOf } from '../../effects/url-samples.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import type { LintRule, RuleFinding } from '../rule.ts';

function describe(extent: Extent, names: string, set: RuleSet): Message {
  if (extent === 'site')
    return `Your whole site is blocked from ${names}, so its pages can drop out of search.`;
  if (extent === 'home-page')
    return `Your home page is blocked from ${names}. Search engines find most other pages through it.`;
  const allowed = set.rules.filter(
    ({ blocks, source, forIndexPage }) => !blocks && source?.value && !forIndexPage,
  );
  const allowsAssets =
    !set.winner('/assets/site.css')?.blocks ||
    allowed.flatMap(ownSamplesOf).some(({ shape }) => isCode(shape));
  return sentences(
    say`Your site is blocked from ${names}, except ${listOf(
      allowed.map(({ pattern }) => code(pattern)),
      3,
      'more',
    )}.`,
    allowsAssets
      ? 'All other pages are blocked.'
      : 'This also blocks the CSS and JavaScript that the allowed pages need.',
  );
}

export const siteClosed: LintRule = {
  code: 'site-closed',
  area: 'search',
  title: 'Search engines are blocked from your site or home page',
  rank: RANKS.site,
  advice:
    'Remove or narrow the rule, unless you don’t want search engines to crawl the site. To remove pages from search results, allow crawling and add a noindex tag.',
  examples: { invalid: 'Disallow: /', valid: 'User-agent: Baiduspider\nDisallow: /' },
  independent: true,
  readsTemplates: true,
  *check({ file }) {
    const blocked = SEARCH_CRAWLERS.flatMap((crawler) => {
      const set = ruleSetFor(file, crawler);
      const siteBlock = siteBlockOf(set);
      return siteBlock ? [{ name: crawler.name, set, ...siteBlock }] : [];
    });
    const alike = groupBy(blocked, ({ name, line, extent }) =>
      MAIN_ENGINES.includes(name) ? `${line} ${extent}` : name,
    );
    for (const [first, ...others] of alike.values()) {
      const line = first && file.lines[first.line - 1];
      if (!line) continue;
      const { name, extent, set } = first;
      const crawlers = [name, ...others.map((other) => other.name)];
      const home: RuleFinding = {
        // Sites block other engines on purpose too often for that to be worth an alarm.
        severity: MAIN_ENGINES.includes(name) ? 'warning' : null,
        harm: 'home-page',
        crawlers,
        samples: ['/'],
        loss: EXTENT_WORDS['home-page'],
        message: describe('home-page', list(crawlers), set),
      };
      if (set.winner('/')?.blocks)
        yield { ...home, line, severity: extent === 'home-page' ? home.severity : null };
      if (extent === 'home-page') continue;
      yield {
        line,
        severity: home.severity,
        harm: 'site',
        crawlers,
        // A site that was mostly blocked still has the rest to lose.
        subjects: crawlers.flatMap((each) => [
          `${each} most`,
          ...(extent === 'site' ? [each] : []),
        ]),
        urls: ['/'],
        loss: EXTENT_WORDS[extent],
        message: describe(extent, list(crawlers), set),
      };
    }
  },
};
