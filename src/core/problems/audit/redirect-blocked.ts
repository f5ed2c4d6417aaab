import { say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { problemWithRows, rowsWith } from '../listed-urls.ts';
import type { AuditRule } from '../problem.ts';

export const redirectBlocked: AuditRule = (evidence) => {
  const rows = rowsWith(evidence, 'hidden-redirect');
  return problemWithRows(evidence, 'redirect-blocked', rows, (listed) => ({
    severity: 'warning',
    rank: RANKS.protectedUrls,
    title: `Google can’t see the permanent ${listed.count === 1 ? 'redirect' : 'redirects'} of ${count(listed.count, 'blocked URL')}`,
    message: say`The ranking of old URLs such as ${listed.example} does not pass to the new ones.`,
    advice: 'Allow the old URLs, so that Google follows their redirects.',
    filter: 'hiddenRedirect',
  }));
};
