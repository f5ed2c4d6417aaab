import { memoize } from '../../base/memo.ts';
import { code, say } from '../../base/text/message.ts';
import { hasOwnToken, lookUp, ownerOf } from '../../robots/crawlers/catalogue.ts';
import { blocksEverything } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import type { Outline } from '../../robots/readings/groups.ts';
import { standard } from '../../robots/readings/standard.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

const MIN_BLOCK_LIST = 3;

/** The lines of a plain list of blocked bots. Most such names are unknown, and one that is wrong does no harm. */
const blockListIn = memoize(({ groups }: Outline): Set<number> => {
  const blocked = groups.filter(({ rules }) => rules.length > 0 && rules.every(blocksEverything));
  const lines = blocked.flatMap(({ agents }) => agents.map(({ line }) => line.number));
  return new Set(lines.length >= MIN_BLOCK_LIST ? lines : []);
});

export const unknownAgent: LintRule = {
  code: 'unknown-agent',
  title: 'A user-agent matches no crawler that we know',
  advice: 'Check the user-agent in the crawler’s documentation.',
  examples: { invalid: 'User-agent: Some Crawler', valid: 'User-agent: MJ12bot' },
  check: eachLine(['user-agent'], (line, { outline }) => {
    const name = standard.nameIn(line.value);
    if (name === null || name === '*' || ownerOf(name)) return;
    if (blockListIn(outline).has(line.number)) return;
    const follower = lookUp(name);
    if (follower && !hasOwnToken(follower)) {
      const message = `${follower.name} has no confirmed user-agent, so it probably ignores this group. It is reported to follow the rules for ${follower.tokens.join()}.`;
      return aboutValue(line, 'info', message);
    }
    const cut = google.nameIn(line.value);
    const reading =
      cut === null || cut === name
        ? ''
        : say` Google’s parser reads it as ${code(line.value.slice(0, cut.length))}; others read the whole name.`;
    return aboutValue(
      line,
      'info',
      say`${code(line.value)} is not a known user-agent, so check it in the crawler’s documentation.${reading}`,
    );
  }),
};
