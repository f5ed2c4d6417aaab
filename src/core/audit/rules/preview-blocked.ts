import { RANKS } from '../../analysis/ranks.ts';
import { resolveCrawler } from '../../crawlers/find.ts';
import { createMatcher } from '../../match/matcher.ts';
import { say } from '../../text/message.ts';
import { list } from '../../text/words.ts';
import { MAIN_CRAWLER, siteBlockLineOf, siteCheckIn } from '../evidence.ts';
import { blockedAmong } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

const PREVIEW_CRAWLERS = ['Twitterbot', 'facebookexternalhit'];

export const previewBlocked: AuditRule = (evidence) => {
  const { file, host } = evidence;
  if (siteBlockLineOf(file) !== null) return [];
  const isAllowed = createMatcher(file, resolveCrawler(MAIN_CRAWLER));
  const images = (siteCheckIn(evidence)?.pages ?? [])
    .filter(({ url }) => isAllowed(url).allowed)
    .flatMap(({ previewImages = [] }) => previewImages);
  const blocked = blockedAmong(file, host, images, PREVIEW_CRAWLERS, 'preview-blocked');
  if (!blocked) return [];
  const { agents, example, ...facts } = blocked;
  return [
    {
      ...facts,
      code: 'preview-blocked',
      severity: 'warning',
      rank: RANKS.otherServices,
      title: 'Shared links to your pages will have no picture',
      message: say`${list(agents)} can’t load preview images such as ${example}.`,
      advice: 'Allow the images that your og:image and twitter:image tags name.',
    },
  ];
};
