import { code, say } from '../../base/text/message.ts';
import { isWebPage } from '../../evidence/site/site-response.ts';
import { responsesIn } from '../evidence.ts';
import type { AuditRule } from '../rule.ts';

export const robotsContentType: AuditRule = {
  code: 'robots-content-type',
  area: 'live',
  needs: ['response'],
  title: 'Your robots.txt is not served as plain text',
  advice: 'Serve it with the header “Content-Type: text/plain”.',
  examples: {
    invalid: { site: { '/robots.txt': { body: '', headers: {} } } },
    valid: { site: {} },
  },
  *check(evidence) {
    const response = responsesIn(evidence).get(evidence.host);
    if (!response?.headers || response.status !== 200 || isWebPage(response)) return;
    const type = response.headers['content-type'];
    if (/^text\/plain\b/i.test(type ?? '')) return;
    yield {
      severity: 'info',
      certainty: 'observed',
      message: say`It has ${type ? say`the type ${code(type)}` : 'no content type'}. Google reads it anyway, but other crawlers may not.`,
      urls: [response.url],
    };
  },
};
