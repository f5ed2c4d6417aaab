import { code, say } from '../../base/text/message.ts';
import { looksLikePreview, sitemapSites } from '../../robots/match/site.ts';
import { hostOf } from '../../robots/match/url.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { linesAt } from '../../robots/syntax/parse.ts';
import type { AuditRule } from '../rule.ts';

export const sitemapOtherHost: AuditRule = {
  code: 'sitemap-other-host',
  area: 'sitemaps',
  needs: ['host'],
  title: 'A sitemap is on another host',
  advice: 'Check that this is your site’s sitemap.',
  examples: {
    invalid: 'Sitemap: https://cdn.example/s.xml',
    valid: 'Sitemap: https://shop.example/s.xml',
  },
  *check({ file, host, staging }) {
    for (const { origin, line } of sitemapSites(file)) {
      if (hostOf(origin) === host) continue;
      const isPreview = looksLikePreview(origin) || staging.includes(hostOf(origin));
      yield {
        severity: isPreview ? 'warning' : 'info',
        line: linesAt(file, [line])[0],
        message: say`This file is for ${code(host)}, but it sends crawlers to a sitemap on ${code(hostOf(origin))}.`,
        urls: [origin],
        ...(isPreview && {
          harm: 'sitemap',
          title: 'Your Sitemap line points to a preview or staging host',
          advice: 'Use the URL of your public site’s sitemap.',
        }),
      };
    }
  },
  // Whoever can reach the site can reach a sitemap on its own host.
  rulesOut: ({ file, host, isHostStated }) =>
    file.lines
      .filter(({ key, value }) => isHostStated && key === 'sitemap' && isFullUrl(value))
      .filter(({ value }) => hostOf(new URL(value).origin) === host)
      .map((line) => ({ harm: 'sitemap', line })),
};
