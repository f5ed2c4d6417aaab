import { groupBy } from '../../base/memo.ts';
import { code, listOf, say } from '../../base/text/message.ts';
import { RANKS } from '../../effects/ranks.ts';
import { looksLikePreview, sitemapSites } from '../../robots/match/site.ts';
import { hostOf } from '../../robots/match/url.ts';
import { isIntended, MAX_EXAMPLES, type AuditRule } from '../problem.ts';

export const sitemapOtherHost: AuditRule = ({ file, host, staging }) => {
  const strays = sitemapSites(file).flatMap(({ origin, line }) =>
    host === '' ||
    hostOf(origin) === host ||
    line === null ||
    isIntended(file, line, 'sitemap-other-host')
      ? []
      : { origin, line },
  );
  const byKind = groupBy(
    strays,
    ({ origin }) => looksLikePreview(origin) || staging.includes(hostOf(origin)),
  );
  return [...byKind].map(([isPreview, alike]) => {
    const hosts = listOf(alike.map(({ origin }) => code(hostOf(origin))));
    return {
      code: 'sitemap-other-host',
      severity: isPreview ? 'warning' : 'info',
      rank: RANKS.other,
      title: isPreview
        ? 'Your Sitemap line points to a preview or staging host'
        : 'A sitemap is on another host',
      message: say`This file is for ${code(host)}, but it sends crawlers to a sitemap on ${hosts}.`,
      advice: isPreview
        ? 'Use the URL of your public site’s sitemap.'
        : 'Check that this is your site’s sitemap.',
      lines: alike.map(({ line }) => line),
      count: alike.length,
      examples: alike.slice(0, MAX_EXAMPLES).map(({ origin }) => origin),
      replaces: isPreview ? ['sitemap-unreachable'] : [],
    };
  });
};
