import { groupBy } from '../../base/memo.ts';
import { code, say } from '../../base/text/message.ts';
import { SEARCH_CRAWLERS } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { kindByExtension } from '../../effects/url-kinds.ts';
import { samplesLostBy, type NeededKind } from '../../effects/url-samples.ts';
import { roleOf } from '../../robots/crawlers/roles.ts';
import type { KnownCrawler } from '../../robots/crawlers/types.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { examplesOf } from '../../robots/proof/examples.ts';
import { unsharedRules } from '../../robots/proof/unshared.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import { filesIn } from '../evidence.ts';
import type { AuditRule, Finding, Harm } from '../rule.ts';

const HARMS: Partial<Record<NeededKind, Harm>> = {
  css: 'code',
  javascript: 'code',
  font: 'code',
  image: 'images',
};

function findingsFor(crawler: KnownCrawler, file: RobotsFile, baseline: RobotsFile): Finding[] {
  const before = ruleSetFor(baseline, crawler);
  const after = ruleSetFor(file, crawler);
  const lost = [...unsharedRules(after, before), ...unsharedRules(before, after)]
    .flatMap((cause) => samplesLostBy(cause, before, after))
    .filter(({ kind }) => HARMS[kind]);
  const byLine = groupBy(lost, ({ kind, blocker }) => [HARMS[kind], blocker.source?.number].join());
  return [...byLine.values()].flatMap((alike) =>
    alike.slice(0, 1).map(({ kind, shape, blocker }) => {
      const isImage = kind === 'image';
      const [example = ''] = examplesOf(shape);
      const why = isImage
        ? 'They can drop out of image search'
        : 'Search engines need these files to render your pages';
      return {
        severity: null,
        certainty: kindByExtension(blocker.pattern.replace(/[*$]+$/, '')) ? 'certain' : 'guessed',
        harm: HARMS[kind],
        rank: isImage ? RANKS.otherServices : RANKS.rendering,
        line: blocker.source ?? undefined,
        crawlers: [crawler.name],
        samples: alike.map((sample) => sample.shape),
        loss: isImage ? 'images' : kind === 'font' ? 'fonts' : 'CSS or JavaScript',
        message: say`${why}. A made-up example is ${code(example)}.`,
      };
    }),
  );
}

const SHOWING_PAGES = SEARCH_CRAWLERS.filter((crawler) =>
  ['web-search', 'image-search'].includes(roleOf(crawler) ?? ''),
);

/** Far more is guessed at here than lint does, so it counts only where an edit newly blocks it. */
export const likelyResources: AuditRule = {
  code: 'newly-blocked',
  area: 'resources',
  needs: ['baseline'],
  title: 'Your edit blocks what is likely CSS, JavaScript, fonts or images',
  advice: 'Take back the change, or narrow the rule to the URLs that you meant.',
  examples: {
    invalid: { baseline: '', file: 'Disallow: /themes/' },
    valid: { baseline: '', file: 'Disallow: /admin/themes/' },
  },
  check: (evidence) =>
    filesIn(evidence).flatMap(([host, { file, baseline }]) =>
      SHOWING_PAGES.flatMap((crawler) =>
        baseline ? findingsFor(crawler, file, baseline) : [],
      ).map((finding) => ({ ...finding, host })),
    ),
};
