import { RANKS } from '../../analysis/ranks.ts';
import {
  hasIgnoredRules,
  isServerFailure,
  isWebPage,
  type SiteResponse,
} from '../../formats/site-response.ts';
import { code, say, type Message } from '../../text/message.ts';
import { responsesIn } from '../evidence.ts';
import { isIntended, type AuditRule, type Problem } from '../problem.ts';

type Fault = Pick<Problem, 'severity' | 'rank' | 'title' | 'message' | 'advice'>;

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
      advice: 'Fix the server or firewall, so that /robots.txt answers with status 200.',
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
        severity: 'info',
        rank: RANKS.other,
        title,
        message:
          'Google takes this to mean that there is no robots.txt, so it can crawl every URL.',
        advice: 'If you meant to block anything, make /robots.txt answer with status 200.',
      };
}

export const robotsStatus: AuditRule = (evidence) =>
  [...responsesIn(evidence)].flatMap(([host, response]): ReturnType<AuditRule> => {
    const fault = faultIn(response, code(host));
    if (!fault || isIntended(evidence.file, null, 'robots-status')) return [];
    if (evidence.staging.includes(host) && !isServerFailure(response.status)) return [];
    return [{ ...fault, code: 'robots-status', lines: [], count: 1, examples: [response.url] }];
  });

export const robotsUnanswered: AuditRule = ({ file, unanswered = [] }) =>
  (isIntended(file, null, 'robots-status') ? [] : [...unanswered]).map(
    ([host, { url, failure }]) => ({
      code: 'robots-status',
      severity: 'error',
      rank: RANKS.site,
      title: say`The robots.txt of ${code(host)} does not answer`,
      message: 'Google stops crawling a site while it cannot fetch its robots.txt.',
      details: [failure],
      advice: 'Fix the server or firewall, so that /robots.txt answers with status 200.',
      lines: [],
      count: 1,
      examples: [url],
    }),
  );
