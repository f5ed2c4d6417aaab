import { RANKS } from '../../analysis/ranks.ts';
import { isServerFailure } from '../../formats/site-response.ts';
import { code, say } from '../../text/message.ts';
import { isIntended, type AuditRule } from '../problem.ts';

const DOWN = {
  severity: 'error',
  rank: RANKS.site,
  message: 'Google stops crawling a site while its robots.txt answers with a server error.',
  advice: 'Fix the server or firewall, so that /robots.txt answers with status 200.',
} as const;

const MISSING = {
  severity: 'info',
  rank: RANKS.other,
  message: 'Google takes this to mean that there is no robots.txt, so it can crawl every URL.',
  advice: 'If you meant to block anything, make /robots.txt answer with status 200.',
} as const;

export const robotsStatus: AuditRule = ({ file, statuses = [], staging }) =>
  [...statuses].flatMap(([host, status]): ReturnType<AuditRule> => {
    if (status < 400 || isIntended(file, null, 'robots-status')) return [];
    if (staging.includes(host) && !isServerFailure(status)) return [];
    return [
      {
        ...(isServerFailure(status) ? DOWN : MISSING),
        code: 'robots-status',
        title: say`The robots.txt of ${code(host)} answers with status ${status}`,
        lines: [],
        count: 1,
        examples: [host],
      },
    ];
  });
