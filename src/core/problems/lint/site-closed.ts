import { groupBy } from '../../base/memo.ts';
import { code, listOf, say, sentences, type Message } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import { MAIN_ENGINES, siteBlockOf, type Extent } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { RuleSet, ruleSetFor } from '../../robots/match/rule-set.ts';
import type { LintRule } from '../rule.ts';

const NOT_REMOVED = 'Blocked pages can still appear in search results, without a description.';

function describe(extent: Extent, names: string, set: RuleSet): Message {
  if (extent === 'site')
    return `Your whole site is blocked from ${names}. Unless it is a staging site, remove this rule. ${NOT_REMOVED}`;
  if (extent === 'home-page')
    return `Your home page is blocked from ${names}. Search engines find most other pages through it.`;
  const allowed = set.rules.filter(
    ({ blocks, source, forIndexPage }) => !blocks && source?.value && !forIndexPage,
  );
  const allowsAssets =
    !set.winner('/assets/site.css')?.blocks ||
    allowed.some(({ pattern }) => /css|\.js|asset|static|^\/_/i.test(pattern));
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
  title: 'Search engines are blocked from your site or home page',
  rank: RANKS.site,
  advice:
    'Remove or narrow the rule, unless you don’t want search engines to crawl the site. To remove pages from search results, allow crawling and add a noindex tag.',
  independent: true,
  *check({ file }) {
    const blocked = MAIN_ENGINES.flatMap((name) => {
      const set = ruleSetFor(file, resolveCrawler(name));
      const siteBlock = siteBlockOf(set);
      return siteBlock ? [{ name, set, ...siteBlock }] : [];
    });
    for (const engines of groupBy(blocked, ({ line, extent }) => `${line} ${extent}`).values()) {
      const [first] = engines;
      const line = first && file.lines[first.line - 1];
      if (line)
        yield {
          line,
          severity: 'warning',
          message: describe(first.extent, list(engines.map(({ name }) => name)), first.set),
        };
    }
  },
};
