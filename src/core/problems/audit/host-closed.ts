import { code, say, sentences } from '../../base/text/message.ts';
import { describeUrlCount } from '../../effects/changes/risk-words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { knownUrlsOf } from '../../evidence/lists/known-urls.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { siteBlockLineOf } from '../evidence.ts';
import { isIntended, type AuditRule } from '../problem.ts';

export const hostClosed: AuditRule = (evidence) =>
  [...evidence.others].flatMap(([host, { file }]): ReturnType<AuditRule> => {
    const line = siteBlockLineOf(file);
    if (line === null || evidence.staging.includes(host)) return [];
    if (
      isIntended(file, line, 'host-closed', 'site-closed') ||
      isIntended(evidence.file, null, 'host-closed')
    )
      return [];
    const rule = file.lines
      .slice(line - 1, line)
      .map(contentOf)
      .join();
    const { paths, weights, metric } = knownUrlsOf(evidence.list, host, [], false);
    const urls = { count: paths.length, weight: weights.reduce((sum, weight) => sum + weight, 0) };
    return [
      {
        code: 'host-closed',
        severity: 'error',
        rank: RANKS.site,
        title: say`${code(host)} is blocked from Google`,
        message: sentences(
          say`Its own robots.txt has ${code(rule)}, so its pages can drop out of search.`,
          urls.count > 0 && `Your list has ${describeUrlCount(urls, metric)} there.`,
        ),
        advice:
          'Remove the rule from that host’s robots.txt, or mark the host as staging if it is one.',
        host,
        lines: [],
        count: Math.max(1, urls.count),
        weight: urls.weight,
        examples: [host],
      },
    ];
  });
