import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { siteCheckIn } from '../evidence.ts';
import { isIntended, type AuditRule } from '../problem.ts';

export const robotsNotAtRoot: AuditRule = (evidence) => {
  const check = siteCheckIn(evidence);
  if (!check?.misplaced) return [];
  if (isIntended(evidence.file, null, 'robots-not-at-root')) return [];
  return [
    {
      code: 'robots-not-at-root',
      severity: 'error',
      rank: RANKS.privatePaths,
      title: 'Your robots.txt is where no crawler looks',
      message: say`Crawlers read only ${code(`${check.origin}/robots.txt`)}, so ${code(check.misplaced)} has no effect.`,
      advice:
        'Move its rules to /robots.txt at the root of the host, with the folder in front of each path.',
      lines: [],
      count: 1,
      examples: [check.misplaced],
    },
  ];
};
