import { groupBy } from '../../base/memo.ts';
import { isFolderOf, isParameterOf, looksPrivate } from '../../effects/url-kinds.ts';
import { GENERAL } from '../../robots/crawlers/everyone.ts';
import { resolveCrawler } from '../../robots/crawlers/find.ts';
import { createMatcher } from '../../robots/match/matcher.ts';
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

/** Up to two listed URLs under each Disallow rule. They reveal a hidden noindex. */
export function underRules(file: RobotsFile, paths: readonly string[]): Generator<string> {
  const set = ruleSetFor(file, resolveCrawler('Googlebot'));
  const byRule = groupBy(
    paths.filter((path) => !path.includes('?') && isPage(path)),
    (path) => set.winner(path),
  );
  return inTurn(
    [...byRule].flatMap(([rule, under]) => (rule?.blocks ? [under.slice(0, PER_RULE)] : [])),
  );
}

/** Which URLs may be requested without the user naming them. A GET can log out, fill a cart or spring a bot trap. */
export class RequestPolicy {
  private readonly matchers;

  constructor(files: readonly RobotsFile[]) {
    this.matchers = files.flatMap((file) =>
      [resolveCrawler('Googlebot'), GENERAL].map((crawler) => createMatcher(file, crawler)),
    );
  }

  /** For a URL that a sitemap or a redirect gives. */
  allows(path: string): boolean {
    const [folders = '', query] = path.split(/\?(.*)/s);
    const names = [...new URLSearchParams(query).keys()];
    return (
      !looksPrivate(path) &&
      !folders.split('/').some((segment) => isFolderOf('action', segment)) &&
      !names.some((name) => isParameterOf('action', name) || isParameterOf('command', name)) &&
      (query === undefined || !this.isBlocked(path))
    );
  }

  /** For a URL that only a link gives, or that is only being tested. */
  allowsLink(path: string): boolean {
    return !path.includes('?') && !this.isBlocked(path) && this.allows(path);
  }

  private isBlocked(path: string): boolean {
    return this.matchers.some((match) => !match(path).allowed);
  }
}
