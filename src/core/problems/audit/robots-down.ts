import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { isServerFailure } from '../../evidence/site/site-response.ts';
import { responsesIn } from '../evidence.ts';
import type { AuditRule } from '../rule.ts';

export const robotsDown: AuditRule = {
  code: 'robots-status',
  area: 'live',
  needs: ['response'],
  rank: RANKS.site,
  title: 'Your robots.txt answers with a server error, or not at all',
  advice: 'Fix the server or firewall, so that /robots.txt answers with status 200.',
  examples: { invalid: { site: { '/robots.txt': 503 } }, valid: { site: {} } },
  *check(evidence) {
    const down = { severity: 'error', certainty: 'observed', harm: 'robots-txt' } as const;
    for (const [host, { url, failure }] of evidence.unanswered ?? [])
      yield {
        ...down,
        host,
        title: say`The robots.txt of ${code(host)} does not answer`,
        message: 'Google stops crawling a site while it cannot fetch its robots.txt.',
        details: [failure],
        urls: [url],
      };
    for (const [host, { url, status }] of responsesIn(evidence))
      if (isServerFailure(status))
        yield {
          ...down,
          host,
          title: say`The robots.txt of ${code(host)} answers with status ${status}`,
          message: 'Google stops crawling a site while its robots.txt answers with a server error.',
          urls: [url],
        };
  },
};
