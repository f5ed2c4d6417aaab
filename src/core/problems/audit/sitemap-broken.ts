import { count } from '../../base/text/words.ts';
import { SITEMAP_PURPOSES } from '../../evidence/site/site-check.ts';
import { sitemapLinesOf } from '../../robots/readings/fields.ts';
import type { AuditRule } from '../rule.ts';
import { describeRequest, shortfallsWith } from '../site-outcomes.ts';

const FILE = 'Sitemap: https://shop.example/map.xml';
const SITEMAP = '<urlset><url><loc>https://shop.example/</loc></url></urlset>';

export const sitemapBroken: AuditRule = {
  code: 'sitemap-broken',
  area: 'sitemaps',
  needs: ['site'],
  title: 'Crawlers can’t use one of your sitemaps',
  advice: 'Fix the sitemap, or correct its URL where it is named.',
  examples: {
    invalid: { file: FILE, site: {} },
    valid: { file: FILE, site: { '/map.xml': SITEMAP } },
  },
  *check(evidence) {
    const lines = sitemapLinesOf(evidence.file);
    for (const sitemap of shortfallsWith(evidence, 'sitemap-broken', SITEMAP_PURPOSES)) {
      const line = lines.find(({ value }) => value === (sitemap.root ?? sitemap.url));
      yield {
        severity: sitemap.severity,
        certainty: 'observed',
        harm: line && 'sitemap',
        line,
        title: (scale) => `Crawlers can’t use ${count(scale.count, 'sitemap')}`,
        message: describeRequest(sitemap),
        urls: [sitemap.url],
      };
    }
  },
};
