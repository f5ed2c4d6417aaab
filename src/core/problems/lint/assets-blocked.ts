import { groupBy } from '../../base/memo.ts';
import { code, say } from '../../base/text/message.ts';
import { list } from '../../base/text/words.ts';
import { Aim } from '../../edits/aim.ts';
import { MAIN_ENGINES, siteBlockOf } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { assetFolderOf, assetKindsIn, looksPrivate } from '../../effects/url-kinds.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { directive } from '../../robots/readings/fields.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { insertBelow } from '../../robots/syntax/text-edit.ts';
import { removeRule, type Fix, type LintRule } from '../rule.ts';

const BY_EXTENSION = /^(?:\/?\*|\/(?:[\w-]+\/)?\*)\.(css|js)\*?\$?$/;

function probesFor(pattern: string): string[] {
  if (looksPrivate(pattern)) return [];
  const extension = BY_EXTENSION.exec(pattern)?.[1];
  if (extension) return [`${pattern.replace(/\/?\*.*/, '')}/site.${extension}`];
  const folder = assetFolderOf(pattern);
  if (!folder) return [];
  return assetKindsIn(folder).map((kind) => `${folder}/site.${kind === 'css' ? 'css' : 'js'}`);
}

/** Without its end marked, `.js` would take in `.json` too. */
function filesLike(probe: string): string[] {
  const pattern = probe.replace('/site.', '/*.');
  return [`${pattern}$`, `${pattern}?`];
}

function fixFor(file: RobotsFile, line: Line, probes: string[]): Fix {
  const patterns = probes.flatMap(filesLike);
  const urls = new Aim('allow', patterns);
  if (!BY_EXTENSION.test(line.value)) {
    const allowances = patterns.map((pattern) => directive('allow', pattern));
    return {
      label: 'Allow its CSS and scripts',
      urls,
      edits: () => [insertBelow(file, line, allowances)],
    };
  }
  // An Allow in its place would also open these files in folders that other rules close.
  return { label: 'Allow these files', urls, edits: () => [removeRule(file, line)] };
}

export const assetsBlocked: LintRule = {
  code: 'assets-blocked',
  area: 'resources',
  title: 'Search engines can’t load some CSS or JavaScript',
  rank: RANKS.rendering,
  advice: 'Allow the CSS and JavaScript that public pages use.',
  examples: { invalid: 'Disallow: /*.css$', valid: 'Disallow: /admin/*.css$' },
  independent: true,
  readsTemplates: true,
  *check({ file }) {
    const blocks = MAIN_ENGINES.flatMap((name) => {
      const set = ruleSetFor(file, resolveCrawler(name));
      return (siteBlockOf(set) ? [] : set.rules).flatMap((rule) => {
        const samples = rule.blocks
          ? probesFor(rule.pattern).filter((path) => set.winner(path) === rule)
          : [];
        return rule.source && samples.length > 0 ? { name, line: rule.source, samples } : [];
      });
    });
    for (const [first, ...others] of groupBy(blocks, ({ line }) => line.number).values()) {
      if (!first) continue;
      const { line, samples } = first;
      const crawlers = [first, ...others].map(({ name }) => name);
      const isCertain = BY_EXTENSION.test(line.value);
      const kinds = list(samples.map((path) => (path.endsWith('css') ? 'CSS' : 'JavaScript')));
      const files = isCertain
        ? say`${kinds} files such as ${code(samples[0] ?? '')}`
        : say`${code(line.value)}, which usually holds ${kinds}`;
      yield {
        line,
        severity: 'warning',
        certainty: isCertain ? 'certain' : 'guessed',
        harm: 'code',
        crawlers,
        samples,
        loss: 'CSS or JavaScript',
        message: say`This blocks ${list(crawlers)} from ${files}. Search engines need these files to render your pages.`,
        fixes: [fixFor(file, line, samples)],
      };
    }
  },
};
