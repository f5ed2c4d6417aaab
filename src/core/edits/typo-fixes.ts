import { getOrCreate, groupBy } from '../base/memo.ts';
import { RuleSet, ruleSetFor } from '../robots/match/rule-set.ts';
import type { Rule } from '../robots/match/rules.ts';
import { Budget } from '../robots/proof/budget.ts';
import { clashesOf, type Difference } from '../robots/proof/differences.ts';
import { google } from '../robots/readings/google.ts';
import { hasProof } from '../robots/readings/reading.ts';
import { selectGroups } from '../robots/readings/select.ts';
import type { Crawler } from '../robots/readings/types.ts';
import type { RobotsFile } from '../robots/syntax/parse.ts';

export function asGoogleReadsIt({ tokens, ignoresStar }: Crawler): Crawler {
  return { tokens, ignoresStar, reading: 'google' };
}

/**
 * A changed URL has one winner, so it has Google's verdict if that winner never clashes with Google's
 * rules. No winner at all is right unless Google blocks some URL that has none.
 */
function unexplainedByGoogleRules(
  own: RuleSet,
  googles: RuleSet,
  found: Difference[],
  budget: Budget,
): Difference[] {
  const ownSide = { set: own };
  const googleSide = { set: googles };
  function clashes(winner: Rule | null): boolean {
    if (winner) return !clashesOf(winner, ownSide, googleSide, budget).next().done;
    for (const rule of googles.rules.filter(({ blocks }) => blocks)) {
      for (const { opponent } of clashesOf(rule, googleSide, ownSide, budget))
        if (!opponent) return true;
    }
    return false;
  }
  const verdicts = new Map<Rule | null, boolean>();
  return found.filter(
    ({ after, path }) => path === null || getOrCreate(verdicts, after, () => clashes(after)),
  );
}

/** A program with another kind of winner never agrees with Google throughout, so it may also gain Google's own lines. */
function unexplainedByGoogleLines(
  file: RobotsFile,
  crawler: Crawler,
  found: Difference[],
): Difference[] {
  const googles = ruleSetFor(file, crawler);
  const lines = new Set(
    selectGroups(file, crawler).groups.flatMap(({ rules }) => rules.map(({ number }) => number)),
  );
  return found.filter(({ after, path }) => {
    const isGooglesVerdict =
      path !== null && Boolean(googles.winner(path)?.blocks) === Boolean(after?.blocks);
    return !isGooglesVerdict && !lines.has(after?.source?.number ?? 0);
  });
}

/** Of the differences for crawlers that share a rule set, those that Google's parser does not explain. */
export function* unexplainedByTypos(
  file: RobotsFile,
  crawlers: Crawler[],
  own: RuleSet,
  found: Difference[],
  budget: Budget,
): Generator<[Crawler[], Difference[]]> {
  if (found.length === 0) return;
  for (const [googles, alike] of groupBy(crawlers, (crawler) =>
    ruleSetFor(file, asGoogleReadsIt(crawler)),
  )) {
    // Google's own crawlers have no one else's verdicts to move towards.
    if (own.reading === google || !alike[0]) yield [alike, found];
    else if (!hasProof(own.reading))
      yield [alike, unexplainedByGoogleLines(file, asGoogleReadsIt(alike[0]), found)];
    else yield [alike, unexplainedByGoogleRules(own, googles, found, budget)];
  }
}
