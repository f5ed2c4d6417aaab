import { getOrCreate } from '../base/memo.ts';
import { resolveCrawler } from '../robots/crawlers/find.ts';
import { readNames } from '../robots/crawlers/mistakes.ts';
import { createMatcher } from '../robots/match/matcher.ts';
import type { Verdict } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';
import type { Check } from './check.ts';

/** A crawler for which a check fails, and the line that decided so. */
export interface CheckFailure {
  agent: string;
  line: number | null;
}

/** A check that was stored for "Bing" guards Bingbot, or it would pass while Bing is blocked. */
function namesToJudge(agent: string): string[] {
  const names = readNames(agent);
  const isPlain = names.length < 2 && !names[0]?.meant;
  return isPlain ? [agent] : names.map(({ typed, meant }) => meant ?? typed);
}

/** The failures of each check, in order. Every URL must be a web address. */
export function runChecks(file: RobotsFile, checks: readonly Check[]): CheckFailure[][] {
  const matchers = new Map<string, (url: string) => Verdict>();
  const names = new Map<string, string[]>();
  return checks.map(({ url, agents, expect }) =>
    agents
      .flatMap((stored) => getOrCreate(names, stored, () => namesToJudge(stored)))
      .flatMap((agent) => {
        const { allowed, line } = getOrCreate(matchers, agent, () =>
          createMatcher(file, resolveCrawler(agent)),
        )(url);
        return allowed === (expect === 'allowed') ? [] : { agent, line };
      }),
  );
}
