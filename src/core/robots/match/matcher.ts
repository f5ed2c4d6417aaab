import type { Crawler, Verdict } from '../readings/types.ts';
import type { RobotsFile } from '../syntax/parse.ts';
import { requestPath } from './request-path.ts';
import { ruleSetFor } from './rule-set.ts';
import type { Rule } from './rules.ts';

export function verdictOf(winner: Rule | null, path: string): Verdict {
  return { allowed: !winner?.blocks, line: winner?.source?.number ?? null, path };
}

/**
 * Compiles the rules that a crawler follows, for judging any number of URLs.
 * The matcher throws `InvalidUrlError` on input that is no web address.
 */
export function createMatcher(file: RobotsFile, crawler: Crawler): (url: string) => Verdict {
  const set = ruleSetFor(file, crawler);
  const { comparable } = set.reading;
  return (url) => {
    const path = requestPath(url);
    return verdictOf(set.winner(comparable(path)), path);
  };
}
