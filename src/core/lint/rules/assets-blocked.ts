import { closureOf } from '../../analysis/closures.ts';
import { DeadRules } from '../../analysis/dead-rules.ts';
import { resolveCrawler } from '../../crawlers/find.ts';
import { Aim } from '../../edits/aim.ts';
import { ruleSetFor } from '../../match/rule-set.ts';
import { directive, NO_RULE } from '../../readings/fields.ts';
import type { RobotsFile } from '../../syntax/parse.ts';
import type { Line } from '../../syntax/scan.ts';
import { insertBelow, removeLine, replaceContent, type TextEdit } from '../../syntax/text-edit.ts';
import { code, say } from '../../text/message.ts';
import type { Fix, LintRule } from '../rule.ts';

const BY_EXTENSION = /^(?:\/?\*|\/(?:[\w-]+\/)?\*)\.(css|js)\*?\$?$/;
// Folders such as /scripts, /themes and /modules are left out: stock files close them rightly.
const ASSET_FOLDER =
  /^(\/(?:(?:assets|static|public|dist)\/)?(?:css|js|javascripts?|styles|stylesheets)|\/assets|\/static|\/wp-includes(?:\/js|\/css)?|\/wp-content(?:\/themes|\/plugins)?)\/?\*?$/i;

/** Where frameworks and site builders put what they build. */
const BUILD_FOLDER =
  /^(?:\/?\*)?(\/(?:_(?:astro|app(?:\/immutable)?|nuxt|next(?:\/static(?:\/\w+)?)?|framework|content|assets|static|resources|expo|fresh|frsh|build|remix|vite)|build(?:\/assets)?|bundles|packs|vite|page-data|etc\.clientlibs|pub\/static|typo3temp(?:\/assets)?|sites\/default\/files\/(?:css|js)|cdn\/shop))\/?\*?$/i;

function probesFor(pattern: string): string[] {
  // An underscore starts the folder of most frameworks.
  if (/^\/_\*?$/.test(pattern)) return probesFor('/_next/');
  const extension = BY_EXTENSION.exec(pattern)?.[1];
  if (extension) return [`${pattern.replace(/\/?\*.*/, '')}/site.${extension}`];
  const folder = (ASSET_FOLDER.exec(pattern) ?? BUILD_FOLDER.exec(pattern))?.[1];
  if (!folder) return [];
  const extensions = /css|style/i.test(folder)
    ? ['css']
    : /js|script/i.test(folder)
      ? ['js']
      : ['css', 'js'];
  return extensions.map((ending) => `${folder}/site.${ending}`);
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
  const edits = (): TextEdit[] => [
    new DeadRules(file, []).isLastOfAGroup(line.number)
      ? replaceContent(file, line, [NO_RULE])
      : removeLine(file, line),
  ];
  return { label: 'Allow these files', urls, edits };
}

export const assetsBlocked: LintRule = {
  code: 'assets-blocked',
  title: 'CSS or JavaScript blocked',
  advice: 'Allow the CSS and JavaScript that public pages use.',
  independent: true,
  *check({ file }) {
    const set = ruleSetFor(file, resolveCrawler('Googlebot'));
    if (closureOf(set)) return;
    for (const rule of set.rules) {
      const line = rule.source;
      const blocked = rule.blocks
        ? probesFor(rule.pattern).filter((path) => set.winner(path) === rule)
        : [];
      if (!line || !blocked[0]) continue;
      yield {
        line,
        severity: 'warning',
        message: say`This keeps Googlebot from files such as ${code(blocked[0])}. Google needs a page’s CSS and JavaScript to see it as visitors do.`,
        fixes: [fixFor(file, line, blocked)],
      };
    }
  },
};
