import { closureOf, MAIN_ENGINES, type Extent } from '../../analysis/closures.ts';
import { RANKS } from '../../analysis/ranks.ts';
import { resolveCrawler } from '../../crawlers/find.ts';
import { RuleSet, ruleSetFor } from '../../match/rule-set.ts';
import { groupBy } from '../../memo.ts';
import { code, listOf, say, sentences, type Message } from '../../text/message.ts';
import { list } from '../../text/words.ts';
import type { LintRule } from '../rule.ts';

const NOT_REMOVED = 'Blocked pages can stay listed in search, with no description.';

function describe(extent: Extent, names: string, set: RuleSet): Message {
  if (extent === 'site')
    return `This closes the whole site to ${names}, which suits a staging site and stops all crawling of a real one. ${NOT_REMOVED} To remove them, leave them open with a noindex tag.`;
  if (extent === 'home-page')
    return `This closes the home page to ${names}. Check that you mean it: search engines find most pages from there.`;
  const allowed = set.rules.filter(
    ({ blocks, source, forIndexPage }) => !blocks && source?.value && !forIndexPage,
  );
  const opensAssets =
    !set.winner('/assets/site.css')?.blocks ||
    allowed.some(({ pattern }) => /css|\.js|asset|static|^\/_/i.test(pattern));
  return sentences(
    say`This closes the site to ${names}, but for ${listOf(
      allowed.map(({ pattern }) => code(pattern)),
      3,
      'more',
    )}.`,
    opensAssets
      ? 'Every page that is not listed is blocked.'
      : 'That blocks every other page, and the CSS and scripts that the open ones need.',
  );
}

export const siteClosed: LintRule = {
  code: 'site-closed',
  title: 'Site closed to search engines',
  rank: RANKS.site,
  advice:
    'Remove or narrow the rule, unless the site is meant to stay out of search engines’ reach.',
  independent: true,
  *check({ file }) {
    const shutOut = MAIN_ENGINES.flatMap((name) => {
      const set = ruleSetFor(file, resolveCrawler(name));
      const closure = closureOf(set);
      return closure ? [{ name, set, ...closure }] : [];
    });
    for (const engines of groupBy(shutOut, ({ line, extent }) => `${line} ${extent}`).values()) {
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
