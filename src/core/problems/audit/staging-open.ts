import { code, say } from '../../base/text/message.ts';
import { isMostlyBlocked } from '../../effects/access/search-access.ts';
import { RANKS } from '../../effects/ranks.ts';
import { rowsOn } from '../../evidence/lists/hosts.ts';
import { MAIN_CRAWLER } from '../../evidence/lists/judge.ts';
import { hidesFromGoogle } from '../../evidence/lists/robots-tag.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { answersIn, filesIn, listIn } from '../evidence.ts';
import type { AuditRule } from '../rule.ts';

export const stagingOpen: AuditRule = {
  code: 'staging-open',
  area: 'search',
  needs: ['host'],
  rank: RANKS.privatePaths,
  onStaging: 'only',
  title: 'Google can crawl your staging host',
  advice: 'Put the host behind a password, which keeps its pages out of search for good.',
  examples: { invalid: { isStaging: true }, valid: { file: 'Disallow: /', isStaging: true } },
  *check(evidence) {
    const list = listIn(evidence);
    for (const [host, { file }] of filesIn(evidence)) {
      const pages = list.crawled
        .filter(rowsOn(list, host))
        .filter((row) => !list.facts.get(row)?.status);
      const isKeptOut =
        isMostlyBlocked(file, resolveCrawler(MAIN_CRAWLER)) ||
        answersIn(evidence).get(host)?.status === 401 ||
        (pages.length > 0 && pages.every((row) => hidesFromGoogle(list.facts.get(row))));
      if (isKeptOut) continue;
      yield {
        severity: 'warning',
        host,
        title: say`Google can crawl your staging host ${code(host)}`,
        message: 'Its pages can show in search as copies of your site.',
        urls: [host],
      };
    }
  },
};
