import { code, say } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import { scopesOf } from '../../edits/scopes.ts';
import { readable } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { createMatcher } from '../../robots/match/matcher.ts';
import { hostOf } from '../../robots/match/url.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { MAIN_CRAWLER, siteBlockLineOf, siteCheckIn } from '../evidence.ts';
import { MAX_EXCEPTIONS } from '../listed-urls.ts';
import { allowanceOf, isIntended, MAX_EXAMPLES, type AuditRule } from '../problem.ts';

const PREVIEW_CRAWLERS = ['Twitterbot', 'facebookexternalhit'];

export const previewBlocked: AuditRule = (evidence) => {
  const { file, host } = evidence;
  if (siteBlockLineOf(file) !== null) return [];
  const isAllowed = createMatcher(file, resolveCrawler(MAIN_CRAWLER));
  const images = (siteCheckIn(evidence)?.pages ?? [])
    .filter(({ url }) => isAllowed(url).allowed)
    .flatMap(({ previewImages = [] }) => previewImages);
  const own = [...new Set(images)].filter(
    (url) => isFullUrl(url) && hostOf(new URL(url).origin) === host,
  );
  const blocks = PREVIEW_CRAWLERS.flatMap((agent) => {
    const match = createMatcher(file, resolveCrawler(agent));
    return own.flatMap((url) => {
      const { allowed, line, path } = match(url);
      return allowed || line === null || isIntended(file, line, 'preview-blocked')
        ? []
        : { agent, url, path, line };
    });
  });
  const [first] = blocks;
  if (!first) return [];
  const agents = [...new Set(blocks.map(({ agent }) => agent))];
  const paths = new Map(blocks.map(({ url, path }) => [url, path]));
  const patterns = [...paths.values()].flatMap((path) => scopesOf(path)[0]?.patterns ?? []);
  return [
    {
      code: 'preview-blocked',
      severity: 'warning',
      rank: RANKS.otherServices,
      title: 'Shared links to your pages will have no picture',
      message: say`${list(agents)} can’t load preview images such as ${code(readable(first.path))}.`,
      advice: 'Allow the images that your og:image and twitter:image tags name.',
      lines: [...new Set(blocks.map(({ line }) => line))],
      count: paths.size,
      examples: [...paths.keys()].slice(0, MAX_EXAMPLES),
      fix:
        paths.size <= MAX_EXCEPTIONS
          ? allowanceOf('Allow these URLs', patterns, first.agent)
          : undefined,
    },
  ];
};
