import { say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { MAIN_CRAWLER } from '../../evidence/lists/judge.ts';
import { onEachLine, rowsWith } from '../listed-urls.ts';
import type { AuditRule } from '../rule.ts';

const CRAWL = 'Address,Status Code,Redirect URL\n/old,301,/new';

export const redirectBlocked: AuditRule = {
  code: 'redirect-blocked',
  area: 'tags',
  needs: ['list'],
  rank: RANKS.protectedUrls,
  title: 'Google can’t see the permanent redirect of a blocked URL',
  advice: 'Allow the old URLs, so that Google follows their redirects.',
  examples: { invalid: { file: 'Disallow: /old', list: CRAWL }, valid: { list: CRAWL } },
  check: (evidence) =>
    onEachLine(evidence, rowsWith(evidence, 'hidden-redirect'), {
      severity: 'warning',
      certainty: 'observed',
      crawlers: [MAIN_CRAWLER],
      title: (urls) =>
        `Google can’t see the permanent ${urls.count === 1 ? 'redirect' : 'redirects'} of ${count(urls.count, 'blocked URL')}`,
      message: ({ example }) =>
        say`The ranking of old URLs such as ${example} does not pass to the new ones.`,
      filter: 'hiddenRedirect',
    }),
};
