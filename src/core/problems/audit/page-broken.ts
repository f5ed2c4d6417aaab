import { present, sentences } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import type { AuditRule } from '../rule.ts';
import { describeRequest, FEW_LINKS, mostPagesWith, shortfallsWith } from '../site-outcomes.ts';

export const pageBroken: AuditRule = {
  code: 'page-broken',
  area: 'pages',
  needs: ['site'],
  onStaging: 'too',
  title: 'Pages of your site are missing or do not load',
  advice:
    'Restore or redirect a page that is missing, and look in your server’s error log for one that fails.',
  examples: { invalid: { site: { '/': 500 } }, valid: { site: { '/': 200 } } },
  *check(evidence) {
    const most = mostPagesWith(evidence, 'missing', 'failed');
    const own = shortfallsWith(evidence, 'page-broken');
    const home = own.find(({ purpose }) => purpose === 'home');
    const worst = most && most.some.length > 1 ? most.some : present([home]);
    const [first, ...others] = worst;
    if (first)
      yield {
        severity: 'error',
        certainty: 'observed',
        area: 'search',
        rank: RANKS.site,
        harm: others.length > 0 ? 'broken-pages' : undefined,
        title:
          others.length > 0
            ? `${worst.length} of ${most?.of} checked pages do not load`
            : 'Your home page does not load',
        message: sentences(describeRequest(first), 'Search engines drop pages that keep failing.'),
        details: others.slice(0, 4).map(describeRequest),
        urls: worst.map(({ url }) => url),
      };
    const rest = own.filter(({ url }) => !worst.some((each) => each.url === url));
    const deadLinks = rest.filter(({ severity }) => severity === 'info').length;
    for (const page of rest) {
      const isLink = page.severity === 'info' && deadLinks <= FEW_LINKS;
      yield {
        severity: isLink ? 'info' : 'warning',
        certainty: 'observed',
        rank: isLink ? RANKS.other : RANKS.protectedUrls,
        title: (scale) =>
          isLink
            ? `Your pages link to ${count(scale.count, 'missing page')}`
            : `${count(scale.count, 'checked page does', 'checked pages do')} not load`,
        message: describeRequest(page),
        urls: [page.url],
      };
    }
  },
};
