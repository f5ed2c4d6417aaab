import { code, say } from '../../base/text/message.ts';
import { hasOwnToken, lookUp, ownerOf } from '../../robots/crawlers/catalogue.ts';
import { google } from '../../robots/readings/google.ts';
import { standard } from '../../robots/readings/standard.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const unknownAgent: LintRule = {
  code: 'unknown-agent',
  title: 'A user-agent matches no crawler that we know',
  advice: 'Check the user-agent in the crawler’s documentation.',
  examples: { invalid: 'User-agent: Some Crawler', valid: 'User-agent: MJ12bot' },
  check: eachLine(['user-agent'], (line) => {
    const name = standard.nameIn(line.value);
    if (name === null || name === '*' || ownerOf(name)) return;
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
