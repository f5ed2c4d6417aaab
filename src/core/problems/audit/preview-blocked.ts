import { groupBy } from '../../base/memo.ts';
import { code, say } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import { readable } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { MAIN_CRAWLER } from '../../evidence/lists/judge.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { createMatcher } from '../../robots/match/matcher.ts';
import { hostOf } from '../../robots/match/url.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { linesAt } from '../../robots/syntax/parse.ts';
import { pagesReadIn } from '../evidence.ts';
import { allowanceOf } from '../remedies.ts';
import type { AuditRule } from '../rule.ts';

const PREVIEW_CRAWLERS = ['Twitterbot', 'facebookexternalhit'];

const SITE = { '/': '<meta property="og:image" content="/share/a.png">' };

export const previewBlocked: AuditRule = {
  code: 'preview-blocked',
  area: 'resources',
  needs: ['site'],
  rank: RANKS.otherServices,
  title: 'Shared links to your pages will have no picture',
  advice: 'Allow the images that your og:image and twitter:image tags name.',
  examples: { invalid: { file: 'Disallow: /share/', site: SITE }, valid: { site: SITE } },
  check(evidence) {
    const { file, host } = evidence;
    const verdictOn = createMatcher(file, resolveCrawler(MAIN_CRAWLER));
    const images = pagesReadIn(evidence)
      .filter(({ url }) => verdictOn(url).allowed)
      .flatMap(({ previewImages = [] }) => previewImages);
    const own = [...new Set(images)].filter(
      (url) => isFullUrl(url) && hostOf(new URL(url).origin) === host,
    );
    const blocks = PREVIEW_CRAWLERS.flatMap((agent) => {
      const match = createMatcher(file, resolveCrawler(agent));
      return own.map((url) => ({ agent, url, ...match(url) })).filter(({ allowed }) => !allowed);
    });
    const agents = [...new Set(blocks.map(({ agent }) => agent))];
    const remedy = allowanceOf(file, agents, [...new Set(blocks.map(({ path }) => path))]);
    return [...groupBy(blocks, ({ line }) => line)].map(([line, alike]) => ({
      severity: 'warning',
      certainty: 'observed',
      message: say`${list(agents)} can’t load preview images such as ${code(readable(alike[0]?.path ?? ''))}.`,
      line: linesAt(file, [line])[0],
      urls: [...new Set(alike.map(({ url }) => url))],
      remedy,
    }));
  },
};
