import { code, say, type Message } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { readable } from '../../effects/phrases.ts';
import { RANKS } from '../../effects/ranks.ts';
import { MAIN_CRAWLER } from '../../evidence/lists/judge.ts';
import { judgementIn, listIn, type Evidence } from '../evidence.ts';
import { onEachLine, rowsWith } from '../listed-urls.ts';
import type { AuditRule } from '../rule.ts';

const CRAWL = 'Address,Canonical Link Element 1\n/a,/b';

function describeTarget(evidence: Evidence, row: number): Message {
  const list = listIn(evidence);
  const kind = judgementIn(evidence).conflicts.get(row) === 'canonical' ? 'canonical' : 'redirect';
  const { site = '', path = '' } = list.facts.get(row)?.[kind] ?? {};
  return say`The ${kind} of ${code(readable(list.urlAt(row)))} is ${code(readable(site + path))}.`;
}

export const leadsToBlocked: AuditRule = {
  code: 'leads-to-blocked',
  area: 'tags',
  needs: ['list'],
  rank: RANKS.protectedUrls,
  title: 'A page’s canonical or redirect points to a blocked or staging URL',
  advice: 'Point each page to a public URL that is allowed, or allow its target.',
  examples: { invalid: { file: 'Disallow: /b$', list: CRAWL }, valid: { list: CRAWL } },
  check(evidence) {
    const rows = rowsWith(evidence, 'canonical', 'redirect');
    return onEachLine(evidence, rows, {
      severity: 'warning',
      certainty: 'observed',
      crawlers: [MAIN_CRAWLER],
      title: (urls) =>
        `${count(urls.count, 'page points', 'pages point')} to a blocked or staging URL`,
      message: ({ example }) =>
        say`Google can’t follow the canonical or redirect of pages such as ${example}, so they can drop out of search.`,
      filter: 'deadEnd',
      details: rows.slice(0, 5).map((row) => describeTarget(evidence, row)),
    });
  },
};
