import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { filesIn, responsesIn, siteBlockLineOf } from '../evidence.ts';
import { isIntended, type AuditRule } from '../problem.ts';

export const stagingOpen: AuditRule = (evidence) =>
  filesIn(evidence).flatMap(([host, { file }]): ReturnType<AuditRule> => {
    if (!evidence.staging.includes(host) || siteBlockLineOf(file) !== null) return [];
    const hasPassword = responsesIn(evidence).get(host)?.status === 401;
    if (hasPassword) return [];
    if ([file, evidence.file].some((each) => isIntended(each, null, 'staging-open'))) return [];
    return [
      {
        code: 'staging-open',
        severity: 'warning',
        rank: RANKS.privatePaths,
        title: say`Google can crawl your staging host ${code(host)}`,
        message:
          'Its pages can show in search as copies of your site. A password is the real cure.',
        advice:
          'Put the host behind a password. Until then, block it with “Disallow: /” in its own robots.txt.',
        lines: [],
        count: 1,
        examples: [host],
      },
    ];
  });
