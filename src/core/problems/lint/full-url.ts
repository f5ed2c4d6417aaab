import { code, say } from '../../base/text/message.ts';
import { clip } from '../../base/text/words.ts';
import { isSameSite, sitemapSites } from '../../robots/match/site.ts';
import { hostOf, InvalidUrlError, tryParseAddress } from '../../robots/match/url.ts';
import {
  aboutValue,
  changeValue,
  commentOutRule,
  eachLine,
  RULE_FIELDS,
  type LintRule,
} from '../rule.ts';

export const fullUrl: LintRule = {
  code: 'full-url',
  title: 'A rule with a full URL does not work',
  advice:
    'For a URL of this site, write only the path. For another host, put the rule in that host’s robots.txt.',
  examples: { invalid: 'Disallow: https://shop.example/cart', valid: 'Disallow: /cart' },
  check: eachLine(RULE_FIELDS, (line, { file }) => {
    if (!/^(?:https?:\/\/|www\.|[\w.-]+\.(?:com|org|net)(?:\/|$))/i.test(line.value)) return;
    const lead = 'A rule needs a path, so this full URL matches nothing.';
    const removal = commentOutRule(file, line);
    const address = tryParseAddress(line.value);
    if (address instanceof InvalidUrlError) return aboutValue(line, 'error', lead, removal);
    const host = code(hostOf(address.site));
    const sites = sitemapSites(file);
    const isOwn = sites.some(({ origin }) => isSameSite(origin, address.site));
    const message = isOwn
      ? lead
      : say`${lead} Rules for ${host} belong in that host’s own robots.txt.`;
    // Cutting a bare host down to "/" would block this site, which may not even be the one meant.
    if (/^\/\*?$/.test(address.path) || (sites.length > 0 && !isOwn))
      return aboutValue(line, 'error', message, removal);
    const change = changeValue(line, address.path);
    if (isOwn) return aboutValue(line, 'error', message, change);
    const label = `Use ${clip(address.path, 40)} on this site`;
    const forHost = hostOf(address.site);
    return aboutValue(line, 'error', message, { ...change, label, forHost }, removal);
  }),
};
