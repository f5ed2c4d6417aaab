import { resolveCrawler } from '../crawlers/find.ts';
import { createMatcher } from '../engine/matcher.ts';
import { getOrCreate } from '../engine/memo.ts';
import type { RobotsFile } from '../engine/parse.ts';
import type { Verdict } from '../engine/types.ts';
import type { Check } from '../formats/check.ts';

/** A crawler for which a check fails, and the line that decided so. */
export interface Failure {
  agent: string;
  line: number | null;
}

/** The failures of each check, in order. Every URL must be a web address. */
export function runChecks(file: RobotsFile, checks: readonly Check[]): Failure[][] {
  const matchers = new Map<string, (url: string) => Verdict>();
  return checks.map(({ url, agents, expect }) =>
    agents.flatMap((agent) => {
      const { allowed, line } = getOrCreate(matchers, agent, () =>
        createMatcher(file, resolveCrawler(agent)),
      )(url);
      return allowed === (expect === 'allowed') ? [] : { agent, line };
    }),
  );
}
