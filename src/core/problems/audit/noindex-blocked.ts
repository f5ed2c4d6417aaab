import { say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { problemWithRows, rowsWith } from '../listed-urls.ts';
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
