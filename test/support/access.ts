import { expect } from 'vitest';
import { AI_USES, readAiPolicy } from '../../src/core/effects/access/ai-policy.ts';
import { isFullyBlocked } from '../../src/core/effects/access/site-blocks.ts';
import { crawlersFor } from '../../src/core/robots/crawlers/catalogue.ts';
import { RuleSet, ruleSetFor } from '../../src/core/robots/match/rule-set.ts';
import { Budget } from '../../src/core/robots/proof/budget.ts';
import { differences } from '../../src/core/robots/proof/differences.ts';
import { readingOf } from '../../src/core/robots/readings/index.ts';
import { selectGroups } from '../../src/core/robots/readings/select.ts';
import { findCrawler } from '../../src/index.ts';
import { planInWords } from './edits.ts';
import { parsed } from './parsed.ts';

export const ENGINES = ['Googlebot', 'Bingbot'].map((name) => findCrawler(name));
export const ALLOW_ALL = Object.fromEntries(AI_USES.map((use) => [use, 'allow']));

/** Blocks and unblocks. Returns null where there was nothing to block. */
export function blockedAndUnblocked(text, target) {
  const blocked = planInWords(parsed(text), { kind: 'block', ...target });
  if (blocked.refusal) return null;
  const { after, refusal } = planInWords(parsed(blocked.after), { kind: 'unblock', ...target });
  return after ?? refusal;
}

/** By the proof, with both read alike, so that only the rules can differ. */
export function differencesFrom(engine, file, crawler) {
  const rules = selectGroups(file, crawler).groups.flatMap((group) => group.rules);
  const own = RuleSet.of(readingOf(engine), rules);
  return [...differences(ruleSetFor(file, engine), own, new Budget())];
}

/** Chooses Allow for every use, and checks that each AI crawler then has Google's or Bing's access. */
export function checkAllow(text, label = text) {
  const {
    after = text,
    refusal,
    cautions,
  } = planInWords(parsed(text), {
    kind: 'ai-policy',
    choices: ALLOW_ALL,
  });
  const file = parsed(after);
  const engines = ENGINES.filter((engine) => !isFullyBlocked(file, engine));
  if (engines.length === 0 || file.cutAt !== null) return { file, cautions };
  if (refusal) expect(refusal, label).toBe('The file says that already.');
  const policy = readAiPolicy(file);
  expect(Object.fromEntries(AI_USES.map((use) => [use, policy[use].choice])), label).toEqual(
    ALLOW_ALL,
  );
  const unlike = AI_USES.flatMap((use) => crawlersFor(use).named).filter(
    (crawler) =>
      !crawler.ignoresStar &&
      engines.every((engine) => differencesFrom(engine, file, crawler).length > 0),
  );
  expect(
    unlike.map(({ name }) => name),
    label,
  ).toEqual([]);
  return { file, cautions };
}
