import { code, say } from '../../base/text/message.ts';
import { Aim, pad } from '../../edits/aim.ts';
import { siteBlockOf } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { directive } from '../../robots/readings/fields.ts';
import { insertAbove } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

const ICONS = ['/favicon.ico', '/favicon.png', '/favicon.svg'];

export const iconBlocked: LintRule = {
  code: 'icon-blocked',
  area: 'resources',
  title: 'Google may not be able to show your favicon',
  rank: RANKS.otherServices,
  advice: 'Allow your favicon for Googlebot-Image.',
  examples: { invalid: 'Disallow: /*.ico$', valid: 'Disallow: /uploads/*.ico$' },
  independent: true,
  *check({ file }) {
    // A site that is closed to Googlebot has a graver finding.
    if (siteBlockOf(ruleSetFor(file, resolveCrawler('Googlebot')))) return;
    const set = ruleSetFor(file, resolveCrawler('Googlebot-Image'));
    if (set.rules.some(({ blocks, pattern }) => !blocks && /icon|\.ico\b/i.test(pattern))) return;
    const blocked = ICONS.flatMap((path) => {
      const rule = set.winner(path);
      return rule?.blocks && rule.source ? [{ path, line: rule.source, length: rule.length }] : [];
    });
    const [first] = blocked;
    if (!first) return;
    const { path, line } = first;
    const pattern = pad('/favicon', Math.max(...blocked.map(({ length }) => length)));
    yield {
      line,
      severity: 'warning',
      certainty: 'guessed',
      harm: 'images',
      crawlers: ['Googlebot-Image'],
      samples: blocked.map((icon) => icon.path),
      loss: 'your favicon',
      alsoOn: [...new Set(blocked.map((icon) => icon.line.number))].slice(1),
      message: say`This blocks Googlebot-Image from ${code(path)}. If that is your favicon, it can’t appear in Google’s search results.`,
      fixes: [
        {
          label: 'Allow the favicon',
          urls: new Aim('allow', [pattern]),
          edits: () => [insertAbove(file, line, [directive('allow', pattern)])],
        },
      ],
    };
  },
};
