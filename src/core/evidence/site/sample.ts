import { groupBy } from '../../base/memo.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { ruleSetFor } from '../../robots/match/rule-set.ts';
import type { RobotsFile } from '../../robots/syntax/parse.ts';

const PER_RULE = 2;

function isPage(path: string): boolean {
  return !/^[^?]*\.(?!(?:html?|php|aspx?|jsp)(?:\?|$))[a-z\d]{2,5}(?:\?|$)/i.test(path);
}

/** Takes from each list in turn, so that no one of them uses up the pages. */
function* inTurn(lists: readonly (readonly string[])[]): Generator<string> {
  for (let index = 0, left = lists; left.length > 0; index++) {
    left = left.filter(({ length }) => index < length);
    for (const list of left) yield list[index] ?? '';
  }
}

/** Some pages from each section of a site, the largest section first. */
export function spreadOver(paths: readonly string[], most: number): Generator<string> {
  const sections = groupBy(
    paths.filter(isPage),
    (path) => /^\/[^/?]+\/(?=.)/.exec(path)?.[0] ?? '/',
  );
  return inTurn(
    [...sections.values()]
      .sort((a, b) => b.length - a.length)
      .slice(0, most)
      .map((section) => {
        const step = Math.max(1, Math.floor(section.length / most));
        return section.filter((_, index) => index % step === 0);
      }),
  );
}

/** Up to two known URLs under each Disallow rule, or the rule's own path. They reveal a hidden noindex. */
export function underRules(file: RobotsFile, paths: readonly string[]): Generator<string> {
  const set = ruleSetFor(file, resolveCrawler('Googlebot'));
  const known = groupBy(
    paths.filter((path) => !path.includes('?')),
    (path) => set.winner(path),
  );
  const blocking = set.rules.filter(({ blocks }) => blocks);
  return inTurn([
    ...blocking.flatMap((rule) =>
      known.has(rule) ? [known.get(rule)?.slice(0, PER_RULE) ?? []] : [],
    ),
    ...blocking
      .filter(
        (rule) => !known.has(rule) && rule.parts.length === 0 && /^\/[^?]+$/.test(rule.prefix),
      )
      .map(({ prefix }) => [prefix]),
  ]);
}
