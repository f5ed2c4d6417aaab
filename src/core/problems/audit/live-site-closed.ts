import { code, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { siteBlockLineOf } from '../evidence.ts';
import { isIntended, removalOf, type AuditRule } from '../problem.ts';

export const liveSiteClosed: AuditRule = ({
  file,
  baseline,
  isBaselineLive,
  host,
  staging,
  placeholder,
}) => {
  const liveLine = baseline && isBaselineLive ? siteBlockLineOf(baseline) : null;
  if (!baseline || liveLine === null || staging.includes(host)) return [];
  const line = siteBlockLineOf(file);
  if (line !== null && isIntended(file, line, 'live-site-closed', 'site-closed')) return [];
  const rule = baseline.lines
    .slice(liveLine - 1, liveLine)
    .map(contentOf)
    .join();
  const isFixed = line === null && !placeholder;
  return [
    {
      code: 'live-site-closed',
      severity: isFixed ? 'info' : 'error',
      rank: RANKS.site,
      title: 'Your live site is blocked from Google today',
      message: isFixed
        ? say`The live robots.txt has ${code(rule)}. This file fixes that, but only once it is uploaded.`
        : say`The live robots.txt has ${code(rule)}, so Google can’t crawl your pages and they can drop out of search.`,
      advice: isFixed ? 'Upload this file now.' : 'Remove the rule, and upload the file.',
      lines: line === null ? [] : [line],
      count: 1,
      examples: ['/'],
      fix: removalOf(file, line === null ? [] : [line]),
      replaces: ['site-closed'],
    },
  ];
};
