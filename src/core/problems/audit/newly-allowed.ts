import { code, listOf, say } from '../../base/text/message.ts';
import { SEARCH_CRAWLERS } from '../../effects/access/site-blocks.ts';
import { describeCrawlers, readable } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { kindByExtension, looksPrivate } from '../../effects/url-kinds.ts';
import { isPublicScript, privateSamplesOf } from '../../effects/url-samples.ts';
import { nameOf } from '../../robots/crawlers/catalogue.ts';
import { GENERAL } from '../../robots/crawlers/everyone.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { rulesOf } from '../../robots/match/rules.ts';
import { exampleFor } from '../../robots/proof/examples.ts';
import { hasDirectives } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { describeNoRobotsTxt, templateLineOf } from '../../robots/syntax/content-kind.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { blockingAgain, restorationOf } from '../remedies.ts';
import type { AuditRule } from '../rule.ts';

/** Emptying a file that blocks nothing, or the whole site, loses nothing. */
function hasSomethingToLose({ lines }: RobotsFile): boolean {
  return lines.some(
    (line) =>
      line.value !== '' &&
      (line.key === 'sitemap' || (line.key === 'disallow' && line.value !== '/')),
  );
}

export const newlyAllowed: AuditRule = {
  code: 'newly-allowed',
  needs: ['baseline'],
  rank: RANKS.privatePaths,
  onStaging: 'never',
  title: 'Your edit empties the file, or allows paths that look private',
  advice: 'Put the rules back, unless you want crawlers there.',
  examples: {
    invalid: { baseline: 'Disallow: /admin/', file: 'Disallow: /old/' },
    valid: { baseline: 'Disallow: /badminton/', file: 'Disallow: /old/' },
  },
  *check({ file, baseline }) {
    if (!baseline || describeNoRobotsTxt(file) || templateLineOf(file)) return;
    if (!hasDirectives(file)) {
      if (!hasSomethingToLose(baseline)) return;
      yield {
        severity: 'warning',
        title: 'Your edit empties the file',
        message: 'All its rules and Sitemap lines are gone, so every crawler can crawl every URL.',
        remedy: restorationOf(baseline),
      };
      return;
    }
    const allowances = rulesOf(
      file.lines.filter((line) => line.key === 'allow' && looksPrivate(line.value)),
      google,
    );
    const paths = [
      ...privateSamplesOf(baseline).map(({ path }) => path),
      ...allowances.flatMap((rule) => exampleFor(rule) ?? []),
    ];
    const opened = [...SEARCH_CRAWLERS, GENERAL].flatMap((crawler) => {
      const [before, after] = [baseline, file].map((each) => ruleSetFor(each, crawler));
      return paths.flatMap((path) => {
        const was = before?.winner(path);
        const isPublic = isPublicScript(path) || kindByExtension(path) !== undefined;
        return was?.blocks && looksPrivate(was.pattern) && !isPublic && !after?.winner(path)?.blocks
          ? { path, crawler, pattern: was.source?.value ?? path }
          : [];
      });
    });
    if (opened.length === 0) return;
    const urls = [...new Set(opened.map(({ path }) => path))];
    const names = [...new Set(opened.map(({ crawler }) => crawler))].map(nameOf);
    const who = names.includes('*') ? 'Crawlers' : describeCrawlers(names, 2);
    const patterns = [...new Set(opened.map(({ pattern }) => pattern))];
    yield {
      severity: 'warning',
      certainty: 'guessed',
      title: 'Your edit allows paths that look private',
      message: say`${who} can now crawl ${listOf(
        urls.map((url) => code(readable(url))),
        2,
        'more',
      )}, and such pages can show in search.`,
      urls,
      remedy: blockingAgain(patterns, names),
    };
  },
};
