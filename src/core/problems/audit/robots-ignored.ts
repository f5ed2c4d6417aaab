import { code, say, type Message } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import {
  hasIgnoredRules,
  isServerFailure,
  isWebPage,
  type SiteResponse,
} from '../../evidence/site/site-response.ts';
import { responsesIn } from '../evidence.ts';
import type { AuditRule, Finding } from '../rule.ts';

function faultIn(response: SiteResponse, host: Message): Finding | null {
  const { status, url, finalUrl, hasTooManyRedirects } = response;
  if (hasIgnoredRules(response))
    return {
      severity: 'error',
      title: say`Crawlers ignore the rules in the robots.txt of ${host}`,
      message: `The server sends them with status ${status}, which means that there is no file.`,
    };
  if (hasTooManyRedirects)
    return {
      severity: 'error',
      title: say`The robots.txt of ${host} redirects too many times`,
      message: 'Google gives up after five redirects, and then crawls every URL.',
    };
  if (isWebPage(response))
    return {
      severity: 'error',
      title: say`The robots.txt of ${host} ${finalUrl === url ? 'is' : 'redirects to'} a web page`,
      message: say`Crawlers find no rules at ${code(finalUrl)}, so they can crawl every URL.`,
    };
  if (status >= 300 && status < 400)
    return {
      severity: 'error',
      title: say`The robots.txt of ${host} answers with status ${status}`,
      message: 'That is neither a file nor a redirect that crawlers can follow.',
    };
  if (status < 400 || isServerFailure(status)) return null;
  return {
    severity: 'info',
    rank: RANKS.other,
    title: say`The robots.txt of ${host} answers with status ${status}`,
    message: 'Google takes this to mean that there is no robots.txt, so it can crawl every URL.',
    advice: 'If you meant to block anything, make /robots.txt answer with status 200.',
  };
}

export const robotsIgnored: AuditRule = {
  code: 'robots-status',
  area: 'live',
  needs: ['response'],
  rank: RANKS.privatePaths,
  onStaging: 'never',
  title: 'Crawlers get no rules from your robots.txt',
  advice: 'Serve the file itself at /robots.txt, with status 200.',
  examples: { invalid: { site: { '/robots.txt': '<html>' } }, valid: { site: {} } },
  *check(evidence) {
    for (const [host, response] of responsesIn(evidence)) {
      const fault = faultIn(response, code(host));
      if (fault)
        yield { ...fault, certainty: 'observed', harm: 'robots-txt', host, urls: [response.url] };
    }
  },
};
