import { code, say } from '../../base/text/message.ts';
import { ownerOf } from '../../robots/crawlers/catalogue.ts';
import { google } from '../../robots/readings/google.ts';
import { aboutValue, changeValue, eachLine, type LintRule } from '../rule.ts';

export const agentWildcard: LintRule = {
  code: 'agent-wildcard',
  title: 'Wildcards don’t work in a user-agent',
  advice: 'Write each user-agent in full.',
  examples: { invalid: 'User-agent: *bot', valid: 'User-agent: *' },
  check: eachLine(['user-agent'], (line) => {
    const { value } = line;
    if (value === '*' || !value.includes('*') || ownerOf(value.replace(/\/?\*$/, ''))) return;
    if (google.nameIn(value) === '*') {
      return aboutValue(
        line,
        'warning',
        say`Google reads this as ${code('*')}, but other crawlers don’t match it.`,
        changeValue(line, '*'),
      );
    }
    const isTrailing = value.indexOf('*') === value.length - 1;
    const message = say`${code('*')} means all crawlers only when it is used alone. Write each user-agent in full.`;
    return aboutValue(line, isTrailing ? 'info' : 'warning', message);
  }),
};
