import { RANKS } from '../../effects/ranks.ts';
import { homePageOf } from '../../evidence/site/site-check.ts';
import type { AuditRule } from '../rule.ts';

export const pageBroken: AuditRule = {
  code: 'page-broken',
  area: 'search',
  needs: ['site'],
  rank: RANKS.site,
  onStaging: 'too',
  title: 'Your home page is down',
  advice: 'Look for the cause in your server’s error log.',
  examples: { invalid: { site: { '/': 500 } }, valid: { site: { '/': 200 } } },
  *check({ siteCheck }) {
    const status = homePageOf(siteCheck)?.status;
    if (!siteCheck?.robots || (status ?? 500) < 500) return;
    yield {
      severity: 'error',
      certainty: 'observed',
      message: `It ${status ? `answers with status ${status}` : 'does not answer'}. Search engines drop pages that keep failing.`,
      urls: [`${siteCheck.origin}/`],
    };
  },
};
