import { resolveCrawler } from '../../crawlers/find.ts';
import { Aim, pad } from '../../edits/aim.ts';
import { isDeliveryHost } from '../../formats/site.ts';
import { ruleSetFor } from '../../match/rule-set.ts';
import { InvalidUrlError, tryParseAddress } from '../../match/url.ts';
import { siteState } from '../../proof/site-state.ts';
import { directive } from '../../readings/fields.ts';
import { selectGroups } from '../../readings/select.ts';
import type { Crawler } from '../../readings/types.ts';
import { insertBelow } from '../../syntax/text-edit.ts';
import { lineRef, say } from '../../text/message.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const sitemapBlocked: LintRule = {
  code: 'sitemap-blocked',
  title: 'Google may be blocked from your sitemap',
  advice: 'Allow the sitemap’s path, or remove the Sitemap line.',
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
