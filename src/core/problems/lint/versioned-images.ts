import { code, say } from '../../base/text/message.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import type { LintRule } from '../rule.ts';

const ANY_QUERY = /^\/?\*+\?\**$/;
const IMAGES = ['/example.jpg', '/example.png', '/example.webp'];

export const versionedImages: LintRule = {
  code: 'versioned-images',
  area: 'resources',
  title: 'Google can’t crawl images with a version in their URL',
  advice: 'If your image URLs have a query, block only the parameters that you don’t want crawled.',
  examples: { invalid: 'Disallow: /*?', valid: 'Disallow: /*?sort=' },
  independent: true,
  *check({ file }) {
    const set = ruleSetFor(file, resolveCrawler('Googlebot-Image'));
    for (const image of IMAGES) {
      const versioned = `${image}?v=2`;
      const rule = set.winner(versioned);
      if (!rule?.blocks || !rule.source || !ANY_QUERY.test(rule.pattern)) continue;
      if (set.winner(image)?.blocks) continue;
      yield {
        line: rule.source,
        severity: 'info',
        message: say`This also blocks images with a version in their URL, for example ${code(versioned)}. If your site has such URLs, Google can’t show those images.`,
      };
      return;
    }
  },
};
