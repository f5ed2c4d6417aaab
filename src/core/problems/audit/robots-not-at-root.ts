import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { misplacedFileOf } from '../../evidence/site/site-check.ts';
import type { AuditRule } from '../rule.ts';

const SITE = { '/docs/robots.txt': 'User-agent: *\nDisallow: /old/' };

export const robotsNotAtRoot: AuditRule = {
  code: 'robots-not-at-root',
  area: 'live',
  needs: ['site'],
  rank: RANKS.privatePaths,
  title: 'Your robots.txt is where no crawler looks',
  advice:
    'Move its rules to /robots.txt at the root of the host, with the folder in front of each path, and delete the old file.',
  examples: { invalid: { address: '/docs/', site: SITE }, valid: { address: '/docs/', site: {} } },
  *check({ siteCheck, file }) {
    const { url, text } = misplacedFileOf(siteCheck) ?? {};
    if (!url) return;
    yield {
      severity: 'error',
      certainty: 'observed',
      message: say`Crawlers read only ${code(`${siteCheck?.origin}/robots.txt`)}, so ${code(url)} has no effect.`,
      urls: [url],
      remedy:
        text && file.text.trim() === ''
          ? { title: 'Load its rules', request: { kind: 'replace', text } }
          : undefined,
    };
  },
};
