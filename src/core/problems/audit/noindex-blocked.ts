import { say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { onEachLine, rowsWith } from '../listed-urls.ts';
import type { AuditRule } from '../rule.ts';

const CRAWL = 'Address,Meta Robots 1\n/old,noindex';

export const noindexBlocked: AuditRule = {
  code: 'noindex-blocked',
  area: 'tags',
  needs: ['list'],
  onStaging: 'too',
  title: 'Google can’t see the noindex tag of a blocked page',
  advice:
    'Allow these pages, so that Google reads the tag and removes them, or remove the tag too if they belong in search.',
  stagingAdvice: 'Put the host behind a password, which keeps its pages out of search for good.',
  examples: { invalid: { file: 'Disallow: /old', list: CRAWL }, valid: { list: CRAWL } },
  check: (evidence) =>
    onEachLine(evidence, rowsWith(evidence, 'noindex'), {
      severity: 'warning',
      certainty: 'observed',
      title: (urls) =>
        `${count(urls.count, 'blocked page has', 'blocked pages have')} a noindex tag that Google can’t see`,
      message: ({ example }) =>
        say`Pages such as ${example} can stay in search results until Google is allowed to crawl them.`,
      filter: 'noindex',
    }),
};
