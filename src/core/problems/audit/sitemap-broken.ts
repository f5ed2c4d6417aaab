import { code, say } from '../../base/text/message.ts';
import { count } from '../../base/text/words.ts';
import { knownField } from '../../robots/readings/fields.ts';
import type { AuditRule } from '../rule.ts';

const FILE = 'Sitemap: https://shop.example/map.xml';
const SITEMAP = '<urlset><url><loc>https://shop.example/</loc></url></urlset>';

export const sitemapBroken: AuditRule = {
  code: 'sitemap-broken',
  area: 'sitemaps',
  needs: ['site'],
  title: 'Crawlers can’t read a sitemap that your file names',
  advice: 'Correct the URL in the Sitemap line, or remove the line.',
  examples: {
    invalid: { file: FILE, site: {} },
    valid: { file: FILE, site: { '/map.xml': SITEMAP } },
  },
  *check({ file, siteCheck }) {
    const causes = new Map(siteCheck?.brokenSitemaps.map(({ url, cause }) => [url, cause]));
    for (const line of file.lines.filter((each) => knownField(each) === 'sitemap')) {
      const cause = causes.get(line.value);
      if (!cause) continue;
      yield {
        severity: 'warning',
        certainty: 'observed',
        harm: 'sitemap',
        line,
        title: (scale) =>
          `Crawlers can’t read ${count(scale.count, 'sitemap')} that your file names`,
        message: say`${code(line.value)}: ${cause}`,
        urls: [line.value],
      };
    }
  },
};
