import { code, say } from '../../base/text/message.ts';
import { Aim } from '../../edits/aim.ts';
import { siteBlockOf } from '../../effects/access/site-blocks.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { selectGroups } from '../../robots/readings/select.ts';
import { removeRule, type LintRule } from '../rule.ts';

/** A rule for one folder's images is most likely meant, so only those for the whole site count. */
const BY_TYPE = /^\/?\*+\.(jpe?g|png|gif|webp|avif|svg|bmp)\*?\$?$/i;

export const imagesBlocked: LintRule = {
  code: 'images-blocked',
  area: 'resources',
  title: 'Your images are blocked from Google',
  advice: 'Remove the rule, or limit it to the folders whose images should stay out of Google.',
  examples: { invalid: 'Disallow: /*.jpg$', valid: 'Disallow: /uploads/*.jpg$' },
  independent: true,
  *check({ file }) {
    const crawler = resolveCrawler('Googlebot-Image');
    const set = ruleSetFor(file, crawler);
    if (siteBlockOf(set)) return;
    // Google documents a Googlebot-Image group as the way to keep images out on purpose.
    const isDeliberate = selectGroups(file, crawler).token?.toLowerCase() === 'googlebot-image';
    for (const rule of set.rules) {
      const line = rule.source;
      const extension = rule.blocks && BY_TYPE.exec(rule.pattern)?.[1];
      if (!line || !extension || set.winner(`/example.${extension}`) !== rule) continue;
      yield {
        line,
        severity: isDeliberate ? 'info' : 'warning',
        harm: 'images',
        crawlers: ['Googlebot-Image'],
        samples: [`/example.${extension}`],
        loss: 'images',
        message: say`This blocks Google from your ${code(`.${extension}`)} images. They can’t appear in Google Images, or next to your pages in search results.`,
        fixes: [
          {
            label: 'Allow these images',
            urls: new Aim('allow', [rule.pattern]),
            // An Allow in its place would also open the images in folders that other rules block.
            edits: () => [removeRule(file, line)],
          },
        ],
      };
    }
  },
};
