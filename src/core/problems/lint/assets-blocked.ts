import { code, say } from '../../base/text/message.ts';
import { Aim } from '../../edits/aim.ts';
import { siteBlockOf } from '../../effects/access/site-blocks.ts';
import { RANKS } from '../../effects/ranks.ts';
import { assetFolderOf, assetKindsIn } from '../../effects/url-kinds.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { directive } from '../../robots/readings/fields.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { insertBelow } from '../../robots/syntax/text-edit.ts';
import { removeRule, type Fix, type LintRule } from '../rule.ts';

const BY_EXTENSION = /^(?:\/?\*|\/(?:[\w-]+\/)?\*)\.(css|js)\*?\$?$/;

function probesFor(pattern: string): string[] {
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
  title: 'Google can’t load some CSS or JavaScript',
  rank: RANKS.rendering,
  advice: 'Allow the CSS and JavaScript that public pages use.',
  independent: true,
  *check({ file }) {
    const set = ruleSetFor(file, resolveCrawler('Googlebot'));
    if (siteBlockOf(set)) return;
    for (const rule of set.rules) {
      const line = rule.source;
      const blocked = rule.blocks
        ? probesFor(rule.pattern).filter((path) => set.winner(path) === rule)
        : [];
      if (!line || !blocked[0]) continue;
      yield {
        line,
        severity: 'warning',
        message: say`This blocks Googlebot from files such as ${code(blocked[0])}. Google needs a page’s CSS and JavaScript to render it.`,
        fixes: [fixFor(file, line, blocked)],
      };
    }
  },
};
