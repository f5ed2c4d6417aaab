import { code, say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { RANKS } from '../../effects/ranks.ts';
import { knownField } from '../../robots/readings/fields.ts';
import { siteCheckIn } from '../evidence.ts';
import { isIntended, MAX_EXAMPLES, type AuditRule } from '../problem.ts';

export const sitemapBroken: AuditRule = (evidence) => {
  const { file } = evidence;
  const causes = new Map(
    siteCheckIn(evidence)?.brokenSitemaps.map(({ url, cause }) => [url, cause]),
  );
  const lines = file.lines.filter(
    (line) =>
      knownField(line) === 'sitemap' &&
      causes.has(line.value) &&
      !isIntended(file, line.number, 'sitemap-broken'),
  );
  const [first, ...others] = lines.map(
    ({ value }) => say`${code(value)}: ${causes.get(value) ?? ''}`,
  );
  if (!first) return [];
  return [
    {
      code: 'sitemap-broken',
      severity: 'warning',
      rank: RANKS.other,
      title: `Crawlers can’t read ${count(lines.length, 'sitemap')} that your file names`,
      message: first,
      details: others.slice(0, MAX_EXAMPLES),
      advice: 'Correct the URL in the Sitemap line, or remove the line.',
      lines: lines.map(({ number }) => number),
      count: lines.length,
      examples: lines.slice(0, MAX_EXAMPLES).map(({ value }) => value),
      replaces: ['sitemap-unreachable'],
    },
  ];
};
