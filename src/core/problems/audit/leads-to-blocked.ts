import { code, say, type Message } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { readable } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { judgementsIn, type Evidence } from '../evidence.ts';
import { problemWithRows, rowsWith } from '../listed-urls.ts';
import { MAX_EXAMPLES, type AuditRule } from '../problem.ts';

function describeTarget(evidence: Evidence, row: number): Message {
  const { list, now } = judgementsIn(evidence);
  const kind = now.conflicts.get(row) === 'canonical' ? 'canonical' : 'redirect';
  const { site = '', path = '' } = list.facts.get(row)?.[kind] ?? {};
  return say`The ${kind} of ${code(readable(list.urlAt(row)))} is ${code(readable(site + path))}.`;
}

export const leadsToBlocked: AuditRule = (evidence) => {
  const rows = rowsWith(evidence, 'canonical', 'redirect');
  return problemWithRows(evidence, 'leads-to-blocked', rows, (listed) => ({
    severity: 'warning',
    rank: RANKS.protectedUrls,
    title: `${count(listed.count, 'page points', 'pages point')} to a blocked or staging URL`,
    message: say`Google can’t follow the canonical or redirect of pages such as ${listed.example}, so they can drop out of search.`,
    advice: 'Point each page to a public URL that is allowed, or allow its target.',
    filter: 'deadEnd',
    details: rows.slice(0, MAX_EXAMPLES).map((row) => describeTarget(evidence, row)),
  }));
};
