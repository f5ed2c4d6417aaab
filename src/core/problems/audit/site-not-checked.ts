import { present } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { hostOf } from '../../robots/match/url.ts';
import type { AuditRule } from '../rule.ts';
import { describeRequest, mostPagesWith, shortfallsWith } from '../site-outcomes.ts';

export const siteNotChecked: AuditRule = {
  code: 'not-checked',
  area: null,
  needs: ['file'],
  title: 'Part of your site could not be checked',
  advice:
    'Check the site again later. If a firewall refuses us, let the user-agent robots-workbench through.',
  examples: { invalid: { site: { '/': 403 } }, valid: { site: {} } },
  *check(evidence) {
    const most = mostPagesWith(evidence, 'refused');
    const words = {
      robots: 'A firewall or a password kept us from reading your robots.txt',
      most: `The site refused our requests for ${most && most.of > 1 ? `${most.some.length} of ${most.of} pages` : 'its home page'}`,
    };
    for (const gap of shortfallsWith(evidence, 'not-checked')) {
      const isOfMost = most?.some.some(({ url }) => url === gap.url) && gap.purpose !== 'probe';
      const grave = gap.purpose === 'robots' ? words.robots : isOfMost && words.most;
      // A staging host is meant to turn strangers away.
      const isMeant =
        gap.outcome === 'refused' &&
        evidence.staging.includes(hostOf(URL.parse(gap.url)?.origin ?? ''));
      yield {
        severity: isMeant ? 'info' : grave ? 'error' : gap.severity,
        title:
          grave || ((scale): string => `${count(scale.count, 'URL')} could not be checked in full`),
        message: describeRequest(gap),
        details: present([
          gap.outcome === 'refused' &&
            'This says nothing of what crawlers get. Your logs show that.',
        ]),
        urls: [gap.url],
      };
    }
  },
};
