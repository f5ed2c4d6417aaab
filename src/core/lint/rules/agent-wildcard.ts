import { ownerOf } from '../../crawlers/catalogue.ts';
import { google } from '../../readings/google.ts';
import { code, say } from '../../text/message.ts';
import { aboutValue, changeValue, eachLine, type LintRule } from '../rule.ts';

export const agentWildcard: LintRule = {
  code: 'agent-wildcard',
  title: '* inside a name',
  advice: 'Name each crawler in full.',
  check: eachLine(['user-agent'], (line) => {
    const { value } = line;
    if (value === '*' || !value.includes('*') || ownerOf(value.replace(/\/?\*$/, ''))) return;
    if (google.nameIn(value) === '*') {
      return aboutValue(
        line,
        'warning',
        say`Google reads this as ${code('*')}, but for other crawlers it names no one.`,
        changeValue(line, '*'),
      );
    }
    const isTrailing = value.indexOf('*') === value.length - 1;
    const message = say`${code('*')} means all crawlers only where it stands alone. Within a name it is no wildcard.`;
    return aboutValue(line, isTrailing ? 'info' : 'warning', message);
  }),
};
