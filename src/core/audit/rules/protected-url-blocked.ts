import { RANKS } from '../../analysis/ranks.ts';
import { say } from '../../text/message.ts';
import { count, list } from '../../text/words.ts';
import { describeUrlCount } from '../../wording/risks.ts';
import { judgementsIn, siteBlockLineOf, siteCheckIn } from '../evidence.ts';
import { blockedAmong, longBlockedRows, sumUp } from '../listed-urls.ts';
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

const AI_SEARCH = ['OAI-SearchBot', 'Claude-SearchBot', 'PerplexityBot'];

/** An llms.txt invites AI search to its links, as a sitemap invites Google. */
export const llmsLinkBlocked: AuditRule = (evidence) => {
  const { file, host } = evidence;
  const links = siteBlockLineOf(file) === null ? (siteCheckIn(evidence)?.llmsUrls ?? []) : [];
  const blocked = blockedAmong(file, host, links, AI_SEARCH, 'protected-url-blocked');
  if (!blocked) return [];
  const { agents, example, ...facts } = blocked;
  return [
    {
      ...facts,
      code: 'protected-url-blocked',
      severity: 'warning',
      rank: RANKS.otherServices,
      title: `AI search can’t crawl ${count(facts.count, 'URL')} that your llms.txt lists`,
      message: say`robots.txt blocks pages such as ${example} for ${list(agents)}.`,
      advice: 'Allow these pages, or take them out of your llms.txt.',
    },
  ];
};
