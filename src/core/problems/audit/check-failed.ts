import { groupBy } from '../../base/memo.ts';
import { code, say } from '../../base/text/message.ts';
import { clip, count } from '../../base/text/words.ts';
import { locate, runChecks, type Check } from '../../effects/checks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { linesAt } from '../../robots/syntax/parse.ts';
import { filesIn } from '../evidence.ts';
import type { AuditRule } from '../rule.ts';

const CHECKS: Check[] = [{ url: '/cart', agents: ['Googlebot'], expect: 'blocked' }];

export const checkFailed: AuditRule = {
  code: 'check-failed',
  area: 'pages',
  needs: ['checks'],
  onStaging: 'too',
  title: 'One of your checks fails',
  advice: 'Change the rule, or the check if it is out of date.',
  examples: { invalid: { checks: CHECKS }, valid: { file: 'Disallow: /cart', checks: CHECKS } },
  *check(evidence) {
    const { host: ownHost, checks } = evidence;
    const byHost = groupBy(checks, ({ url }) => (ownHost === '' ? '' : locate(url, ownHost).host));
    for (const [host, { file }] of filesIn(evidence)) {
      const own = byHost.get(host) ?? [];
      const failures = runChecks(file, own);
      for (const [index, { url, expect }] of own.entries()) {
        const [failure] = failures[index] ?? [];
        if (!failure) continue;
        yield {
          severity: 'error',
          certainty: 'listed',
          rank: expect === 'allowed' ? RANKS.protectedUrls : RANKS.privatePaths,
          title: (scale) => count(scale.count, 'of your checks fails', 'of your checks fail'),
          message: say`${code(url)} must be ${expect} for ${clip(failure.agent, 40)}, and it is not.`,
          host,
          line: linesAt(file, [failure.line])[0],
          urls: [url],
          subjects: [`${url} ${failure.agent}`],
        };
      }
    }
  },
};
