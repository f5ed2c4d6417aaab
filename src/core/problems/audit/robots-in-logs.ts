import { count, formatNumber } from '../../base/text/words.ts';
import { isFullyBlocked, MAIN_ENGINES } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { during, hitsIn, isError, nameStatuses } from '../../evidence/logs/statuses.ts';
import type { CrawlerAnswers } from '../../evidence/logs/summary.ts';
import { isServerFailure } from '../../evidence/site/site-response.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { AuditRule, Finding } from '../rule.ts';

/** One failed fetch does no harm, since crawlers keep their last copy and try again. */
const MIN_FAILURES = 3;
const MIN_FAILED_SHARE = 0.2;

function faultOf({ name, robotsTxt }: CrawlerAnswers, file: RobotsFile): Finding | null {
  const isMain = MAIN_ENGINES.includes(name);
  if (!robotsTxt || (!isMain && isFullyBlocked(file, resolveCrawler(name)))) return null;
  const { statuses, days, isFailing } = robotsTxt;
  const all = hitsIn(statuses);
  const factOn = (isWanted: (status: number) => boolean): string =>
    `In your logs${during(days)}, ${name} got ${nameStatuses(statuses, isWanted)} for ${formatNumber(hitsIn(statuses, isWanted))} of ${count(all, 'request')} for robots.txt.`;
  const failures = hitsIn(statuses, isServerFailure);
  const isOften = failures >= MIN_FAILURES && (isFailing || failures >= all * MIN_FAILED_SHARE);
  if (isOften || failures === all) {
    const hasEnded = isFailing === false;
    return {
      severity: hasEnded ? 'info' : isMain && isOften ? 'error' : 'warning',
      rank: isMain && !hasEnded ? RANKS.site : RANKS.otherServices,
      title: `${name} ${hasEnded ? 'used to get' : isFailing ? 'gets' : 'got'} server errors for your robots.txt`,
      message: `${factOn(isServerFailure)} ${hasEnded ? 'Its latest requests did not fail.' : 'Crawlers can stop crawling a site while its robots.txt fails.'}`,
    };
  }
  if (!isMain || hitsIn(statuses, isError) * 2 <= all) return null;
  return {
    severity: 'info',
    title: `${name} does not get your robots.txt`,
    message: `${factOn(isError)} With no robots.txt, it can crawl every URL.`,
    advice: 'If you meant to block anything, make /robots.txt answer with status 200.',
  };
}

export const robotsInLogs: AuditRule = {
  code: 'robots-status',
  area: 'live',
  needs: ['logs'],
  title: 'Your logs show that crawlers do not get your robots.txt',
  advice: 'Fix the server or firewall, so that /robots.txt answers with status 200.',
  examples: {
    invalid: { log: '/robots.txt,Googlebot,503' },
    valid: { log: '/robots.txt,Googlebot,200' },
  },
  *check({ logs, file }) {
    for (const crawler of logs?.crawlers ?? []) {
      const fault = faultOf(crawler, file);
      if (fault)
        yield { ...fault, certainty: 'observed', harm: 'robots-txt', urls: ['/robots.txt'] };
    }
  },
};
