import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import type { AuditRule } from '../rule.ts';

const SITE = { '/docs/robots.txt': 'User-agent: *\nDisallow: /old/' };

export const robotsNotAtRoot: AuditRule = {
  code: 'robots-not-at-root',
  area: 'live',
  needs: ['site'],
  rank: RANKS.privatePaths,
  title: 'Your robots.txt is where no crawler looks',
  advice:
    'Move its rules to /robots.txt at the root of the host, with the folder in front of each path.',
  examples: { invalid: { address: '/docs/', site: SITE }, valid: { address: '/docs/', site: {} } },
  *check({ siteCheck }) {
    if (!siteCheck?.misplaced) return;
    const { origin, misplaced } = siteCheck;
    yield {
      severity: 'error',
      certainty: 'observed',
      message: say`Crawlers read only ${code(`${origin}/robots.txt`)}, so ${code(misplaced)} has no effect.`,
      urls: [misplaced],
    };
  },
};
