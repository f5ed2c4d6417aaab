import { sentences } from '../../base/text/message.ts';
import { ownerOf } from '../../robots/crawlers/catalogue.ts';
import { standard } from '../../robots/readings/standard.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const retiredAgent: LintRule = {
  code: 'retired-agent',
  title: 'A group names a retired user-agent',
  advice: 'Use the crawler’s current user-agent, or remove the group.',
  examples: { invalid: 'User-agent: anthropic-ai', valid: 'User-agent: ClaudeBot' },
  check: eachLine(['user-agent'], (line) => {
    const crawler = ownerOf(standard.nameIn(line.value) ?? '');
    if (!crawler?.retired) return;
    return aboutValue(
      line,
      'info',
      sentences(`${crawler.name} is a retired user-agent.`, crawler.note),
    );
  }),
};
