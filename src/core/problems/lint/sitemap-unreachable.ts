import { code, say } from '../../base/text/message.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { aboutValue, eachLine, type LintRule, type RuleFinding } from '../rule.ts';

/** As template languages, shells and guides write a blank, or as a script writes a missing value. */
const PLACEHOLDER =
  /\{[^{}]*\}|<[^<>]*>|\[(?![\da-f:.]+\])[^\][]*\]|\$[A-Z_]{3}|%[A-Z][A-Z_]{3,}%|__[A-Z_]+__|^(?:https?:\/\/)?(?:undefined|null|none)\b(?![.-])|^[A-Z]+_[A-Z_]+\/|\/\/(?:www\.)?(?:your|my)[-_]?(?:own[-_]?)?(?:domain|site|website|store|shop|app|blog|url|company)(?:[-_]?(?:name|here|url))*\.|\/\/(?:www\.)?(?:domain\.(?:com|tld)|[\w-]+\.tld)\b|\/\/[\w.-]*(?:change[-_]?me|replace[-_]?(?:me|with))/;

const LOCAL_NAME =
  /^[^.]+$|\.(?:localhost|local|localdomain|internal|intranet|lan|home|corp|test|invalid|home\.arpa|ddev\.site|lndo\.site)\.?$/;
const PRIVATE_IP =
  /^(?:0|10|127|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(?:\.\d+)+$|^\[(?:::|f[cd]|fe[89ab])/;

function faultOn(line: Line): RuleFinding | undefined {
  const { value } = line;
  const fillIn = 'Enter your sitemap’s real URL.';
  if (
    PLACEHOLDER.test(value) ||
    PLACEHOLDER.test(value.replace(/\/\/[^/]+/, (name) => name.toLowerCase()))
  )
    return aboutValue(line, 'warning', `This URL still contains a placeholder. ${fillIn}`);
  if (!isFullUrl(value)) return;
  const { hostname } = new URL(value);
  if (PRIVATE_IP.test(hostname) || (LOCAL_NAME.test(hostname) && !hostname.startsWith('[')))
    return aboutValue(
      line,
      'warning',
      say`${code(hostname)} exists only on your own machine or network, so no crawler can reach this sitemap. ${fillIn}`,
    );
  if (/(?:^|\.)example\.(?:com|org|net)$/.test(hostname))
    return aboutValue(line, 'info', say`${code(hostname)} is only an example. ${fillIn}`);
}

export const sitemapUnreachable: LintRule = {
  code: 'sitemap-unreachable',
  area: 'sitemaps',
  title: 'Crawlers can’t reach your sitemap',
  advice: 'Enter the sitemap’s public URL.',
  examples: {
    invalid: 'Sitemap: {{site}}/map.xml',
    valid: 'Sitemap: https://shop.example/map.xml',
  },
  check: eachLine(['sitemap'], (line) => {
    const fault = faultOn(line);
    return fault && { ...fault, harm: 'sitemap', certainty: 'guessed' };
  }),
};
