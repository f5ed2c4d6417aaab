import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { isWebPage } from '../../evidence/site/site-response.ts';
import { responsesIn } from '../evidence.ts';
import { isIntended, type AuditRule } from '../problem.ts';

export const robotsContentType: AuditRule = (evidence) => {
  const response = responsesIn(evidence).get(evidence.host);
  if (!response?.headers || response.status !== 200 || isWebPage(response)) return [];
  const type = response.headers['content-type'];
  if (/^text\/plain\b/i.test(type ?? '')) return [];
  if (isIntended(evidence.file, null, 'robots-content-type')) return [];
  return [
    {
      code: 'robots-content-type',
      severity: 'info',
      rank: RANKS.other,
      title: 'Your robots.txt is not served as plain text',
      message: say`It has ${type ? say`the type ${code(type)}` : 'no content type'}. Google reads it anyway, but other crawlers may not.`,
      advice: 'Serve it with the header “Content-Type: text/plain”.',
      lines: [],
      count: 1,
      examples: [response.url],
    },
  ];
};
