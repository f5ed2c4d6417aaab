import { say } from '../../base/text/message.ts';
import { describeUrlCount } from '../../effects/changes/risk-words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { judgementsIn } from '../evidence.ts';
import { longBlockedRows, problemWithRows } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

export const protectedUrlBlocked: AuditRule = (evidence) => {
  const { list, now } = judgementsIn(evidence);
  // A page that redirects or says noindex is meant to go, and has a problem of its own.
  const rows = longBlockedRows(evidence).filter(
    (row) => list.isProtected(row) && !now.conflicts.has(row),
  );
  return problemWithRows(evidence, 'protected-url-blocked', rows, (listed) => ({
    severity: 'warning',
    rank: RANKS.protectedUrls,
    title: `Google can’t crawl ${describeUrlCount(listed, evidence.list?.weightLabel ?? null)}`,
    message: say`Your sitemap, feed or export has pages that robots.txt blocks, such as ${listed.example}.`,
    advice: 'Allow the pages that should be in search, and take the others out of your sitemap.',
    filter: 'protected',
  }));
};
