import { groupBy } from '../../base/memo.ts';
import { code, say, type Message } from '../../base/text/message.ts';
import { count, formatNumber } from '../../base/text/words.ts';
import { isFullyBlocked, MAIN_ENGINES } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { hitsIn } from '../../evidence/logs/activity.ts';
import { during, isError, nameStatuses } from '../../evidence/logs/log-words.ts';
import type { CrawlerAnswers } from '../../evidence/logs/summary.ts';
import {
  hasIgnoredRules,
  isServerFailure,
  isWebPage,
  type SiteResponse,
} from '../../evidence/site/site-response.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { responsesIn } from '../evidence.ts';
import { isIntended, type AuditRule, type Problem } from '../problem.ts';
import { SEVERITIES } from '../rule.ts';

type Fault = Pick<Problem, 'severity' | 'rank' | 'title' | 'message' | 'advice' | 'details'>;

const FIX_THE_SERVER = 'Fix the server or firewall, so that /robots.txt answers with status 200.';
const NO_FILE = {
  severity: 'info',
  rank: RANKS.other,
  advice: 'If you meant to block anything, make /robots.txt answer with status 200.',
} as const;

function faultIn(response: SiteResponse, host: Message): Fault | null {
  const { status, url, finalUrl, hasTooManyRedirects } = response;
  const title = say`The robots.txt of ${host} answers with status ${status}`;
  const ignored = { severity: 'error', rank: RANKS.privatePaths } as const;
  if (isServerFailure(status)) {
    return {
      severity: 'error',
      rank: RANKS.site,
      title,
      message: 'Google stops crawling a site while its robots.txt answers with a server error.',
      advice: FIX_THE_SERVER,
    };
  }
  if (hasIgnoredRules(response)) {
    return {
      ...ignored,
      title: say`Crawlers ignore the rules in the robots.txt of ${host}`,
      message: `The server sends them with status ${status}, which means that there is no file.`,
      advice: 'Make /robots.txt answer with status 200.',
    };
  }
  if (hasTooManyRedirects || isWebPage(response)) {
    const how = finalUrl === url ? 'is a web page' : 'redirects to a web page';
    return {
      ...ignored,
      title: say`The robots.txt of ${host} ${hasTooManyRedirects ? 'redirects too many times' : how}`,
      message: hasTooManyRedirects
        ? 'Google gives up after five redirects, and then crawls every URL.'
        : say`Crawlers find no rules at ${code(finalUrl)}, so they can crawl every URL.`,
      advice: 'Serve the file itself at /robots.txt, with status 200.',
    };
  }
  return status < 400
    ? null
    : {
        ...NO_FILE,
        title,
        message:
          'Google takes this to mean that there is no robots.txt, so it can crawl every URL.',
      };
}

/** One failed fetch does no harm, since crawlers keep their last copy and try again. */
const MIN_FAILURES = 3;
const MIN_FAILED_SHARE = 0.2;

function faultInLogs({ name, robotsTxt }: CrawlerAnswers, file: RobotsFile): Fault[] {
  const isMain = MAIN_ENGINES.includes(name);
  if (!robotsTxt || (!isMain && isFullyBlocked(file, resolveCrawler(name)))) return [];
  const { statuses, days, isFailing } = robotsTxt;
  const all = hitsIn(statuses);
  const factOn = (isWanted: (status: number) => boolean): string =>
    `In your logs${during(days)}, ${name} got ${nameStatuses(statuses, isWanted)} for ${formatNumber(hitsIn(statuses, isWanted))} of ${count(all, 'request')} for robots.txt.`;
  const failures = hitsIn(statuses, isServerFailure);
  const isOften = failures >= MIN_FAILURES && (isFailing || failures >= all * MIN_FAILED_SHARE);
  if (isOften || failures === all) {
    const hasEnded = isFailing === false;
    return [
      {
        severity: hasEnded ? 'info' : isMain && isOften ? 'error' : 'warning',
        rank: isMain && !hasEnded ? RANKS.site : RANKS.otherServices,
        title: `${name} ${hasEnded ? 'used to get' : isFailing ? 'gets' : 'got'} server errors for your robots.txt`,
        message: `${factOn(isServerFailure)} ${hasEnded ? 'Its latest requests did not fail.' : 'Crawlers can stop crawling a site while its robots.txt fails.'}`,
        advice: FIX_THE_SERVER,
      },
    ];
  }
  if (!isMain || hitsIn(statuses, isError) * 2 <= all) return [];
  return [
    {
      ...NO_FILE,
      title: `${name} does not get your robots.txt`,
      message: `${factOn(isError)} With no robots.txt, it can crawl every URL.`,
    },
  ];
}

/** One problem for each host, whether a fetch, the logs or both show it. */
export const robotsStatus: AuditRule = (evidence) => {
  const { file, logs, staging, unanswered = [] } = evidence;
  if (isIntended(file, null, 'robots-status')) return [];
  const faults: (Fault & { host: string; url: string })[] = [];
  for (const [host, { url, failure }] of unanswered)
    faults.push({
      ...{ host, url, severity: 'error', rank: RANKS.site, advice: FIX_THE_SERVER },
      title: say`The robots.txt of ${code(host)} does not answer`,
      message: 'Google stops crawling a site while it cannot fetch its robots.txt.',
      details: [failure],
    });
  for (const [host, response] of responsesIn(evidence)) {
    const fault = faultIn(response, code(host));
    if (fault) faults.push({ ...fault, host, url: response.url });
  }
  for (const fault of (logs?.crawlers ?? []).flatMap((crawler) => faultInLogs(crawler, file)))
    faults.push({ ...fault, host: evidence.host, url: '/robots.txt' });

  const severityOf = ({ severity }: Fault): number => SEVERITIES.indexOf(severity);
  const ranked = faults
    .filter(({ host, rank }) => !staging.includes(host) || rank === RANKS.site)
    .sort((a, b) => severityOf(a) - severityOf(b) || a.rank - b.rank);
  return [...groupBy(ranked, ({ host }) => host).values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { severity, rank, title, message, advice, url, details = [] } = first;
    const rest = others.map((other) => say`${other.title}. ${other.message}`);
    return {
      ...{ severity, rank, title, message, advice, details: [...details, ...rest] },
      ...{ code: 'robots-status' as const, lines: [], count: 1, examples: [url] },
    };
  });
};
