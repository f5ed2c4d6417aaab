import { RANKS } from '../../analysis/ranks.ts';
import { say } from '../../text/message.ts';
import { count } from '../../text/words.ts';
import { rowsWith, problemWithRows } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

export const noindexBlocked: AuditRule = (evidence) => {
  const rows = rowsWith(evidence, 'noindex');
  return problemWithRows(evidence, 'noindex-blocked', rows, (listed) => ({
    severity: 'warning',
    rank: RANKS.other,
    title: `${count(listed.count, 'blocked page has', 'blocked pages have')} a noindex tag that Google can’t see`,
    message: say`Pages such as ${listed.example} can stay in search results until Google is allowed to crawl them.`,
    advice: 'Allow these pages, so that Google reads the tag and removes them from search.',
    filter: 'noindex',
  }));
};
