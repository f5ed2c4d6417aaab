import { code, say } from '../../base/text/message.ts';
import { MAIN_CRAWLER } from '../../evidence/lists/judge.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import { contentOf, type Line } from '../../robots/syntax/scan.ts';
import { pagesReadIn, type Evidence } from '../evidence.ts';
import type { AuditRule } from '../rule.ts';

/** Where pages that JavaScript builds usually get their content. */
const DATA_PATHS = ['/api/data', '/graphql', '/_next/data/build/index.json'];

/** The line that may keep Google from what such pages fetch, unless a HAR file shows what that is. */
export function hiddenDataRuleIn(evidence: Evidence): Line | undefined {
  const { file, list } = evidence;
  const hasRecording = list?.sources.some(({ parts }) => parts.some(({ kind }) => kind === 'HAR'));
  if (hasRecording || !pagesReadIn(evidence).some(({ isBuiltByScript }) => isBuiltByScript))
    return undefined;
  const rules = ruleSetFor(file, resolveCrawler(MAIN_CRAWLER));
  const own = rules.rules
    .map(({ prefix }) => prefix)
    .filter((prefix) => prefix.startsWith('/api/'));
  const rule = [...DATA_PATHS, ...own]
    .map((path) => rules.winner(path))
    .find((each) => each?.blocks && each !== rules.winner('/'));
  return rule?.source ?? undefined;
}

const SITE = { '/': '<meta charset="utf-8"><div id="root"></div><script src="/app.js"></script>' };

export const scriptsNotRun: AuditRule = {
  code: 'not-checked',
  area: null,
  needs: ['site'],
  title: 'Your pages may need data that robots.txt blocks',
  advice:
    'Save a HAR file of a page from your browser’s developer tools, and add it to the URL list or give it to --urls.',
  examples: { invalid: { file: 'Disallow: /api/', site: SITE }, valid: { site: SITE } },
  *check(evidence) {
    const line = hiddenDataRuleIn(evidence);
    if (!line) return;
    yield {
      severity: 'info',
      line,
      message: say`JavaScript builds these pages, and what it fetches was not seen. A HAR file shows whether ${code(contentOf(line))} blocks any of it.`,
      urls: pagesReadIn(evidence).flatMap(({ url, isBuiltByScript }) =>
        isBuiltByScript ? url : [],
      ),
    };
  },
};
