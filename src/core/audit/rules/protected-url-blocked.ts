import { RANKS } from '../../analysis/ranks.ts';
import { say } from '../../text/message.ts';
import { describeUrlCount } from '../../wording/risks.ts';
import { judgementsIn } from '../evidence.ts';
import { longBlockedRows, sumUp } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

export const protectedUrlBlocked: AuditRule = (evidence) => {
  const { list, now } = judgementsIn(evidence);
  // A page that redirects or says noindex is meant to go, and has a problem of its own.
  const rows = longBlockedRows(evidence).filter(
    (row) => list.isProtected(row) && !now.conflicts.has(row),
  );
  const listed = sumUp(evidence, 'protected-url-blocked', rows);
  if (!listed) return [];
  const { example, ...facts } = listed;
  return [
    {
      ...facts,
      code: 'protected-url-blocked',
      severity: 'warning',
      rank: RANKS.protectedUrls,
      title: `Google can’t crawl ${describeUrlCount({ count: listed.count, weight: listed.weight ?? 0 }, evidence.list?.weightLabel ?? null)}`,
      message: say`Your sitemap, feed or export has pages that robots.txt blocks, such as ${example}.`,
      advice: 'Allow the pages that should be in search, and take the others out of your sitemap.',
      filter: 'protected',
    },
  ];
};
