import { lineRef, say } from '../../base/text/message.ts';
import { Aim, pad } from '../../edits/aim.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { isDeliveryHost } from '../../robots/match/site.ts';
import { InvalidUrlError, tryParseAddress } from '../../robots/match/url.ts';
import { siteState } from '../../robots/proof/site-state.ts';
import { directive } from '../../robots/readings/fields.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import type { Crawler } from '../../robots/readings/types.ts';
import { insertBelow } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const sitemapBlocked: LintRule = {
  code: 'sitemap-blocked',
  area: 'sitemaps',
  title: 'Google may be blocked from your sitemap',
  advice: 'Allow the sitemap’s path, or remove the Sitemap line.',
  examples: {
    invalid: 'Disallow: /*.xml\nSitemap: https://shop.example/map.xml',
    valid: 'Disallow: /*.xml\nSitemap: https://cdn.shop.example/map.xml',
  },
  check: eachLine(['sitemap'], (line, { file }) => {
    const address = tryParseAddress(line.value);
    if (address instanceof InvalidUrlError || isDeliveryHost(address.site)) return;
    const set = ruleSetFor(file, resolveCrawler('Googlebot'));
    const rule = set.winner(address.path);
    const source = rule?.source;
    if (!rule?.blocks || !source || siteState(set) === 'closed') return;
    const exact = `${address.path}$`;
    // A rule for an exact URL has no room for the stars that would make it the longer one.
    const pattern =
      exact.length >= rule.pattern.length ? exact : pad(address.path, rule.pattern.length);
    const isFor = (crawler: Crawler): boolean =>
      selectGroups(file, crawler).groups.some(({ rules }) =>
        rules.some(({ number }) => number === source.number),
      );
    return {
      severity: 'warning',
      message: say`If this sitemap is on this site, ${lineRef(source.number)} blocks Googlebot from reading it.`,
      fixes: [
        {
          label: 'Allow the sitemap',
          edits: () => [insertBelow(file, source, [directive('allow', pattern)])],
          intent: { isFor, urls: new Aim('allow', [exact]) },
        },
      ],
    };
  }),
};
