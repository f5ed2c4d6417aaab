import { code, say } from '../../base/text/message.ts';
import { ownerOf } from '../../robots/crawlers/catalogue.ts';
import { nameMeant } from '../../robots/crawlers/mistakes.ts';
import { google } from '../../robots/readings/google.ts';
import { standard } from '../../robots/readings/standard.ts';
import { aboutValue, changeValue, eachLine, type LintRule } from '../rule.ts';

export const agentNearMiss: LintRule = {
  code: 'agent-near-miss',
  title: 'A user-agent looks misspelled, so its crawler may miss it',
  advice: 'Use the user-agent from the crawler’s documentation.',
  examples: { invalid: 'User-agent: GTPBot', valid: 'User-agent: GPTBot' },
  check: eachLine(['user-agent'], (line) => {
    const name = standard.nameIn(line.value);
    const meant = name === null || name === '*' || ownerOf(name) ? undefined : nameMeant(name);
    // Yahoo looks for its name anywhere in the value.
    if (!meant || (meant === 'Slurp' && name?.includes('slurp'))) return;
    const cut = ownerOf(google.nameIn(line.value) ?? '');
    const misread = cut?.reading === 'google' ? ` Google reads it as ${cut.name}.` : '';
    const message = say`No known crawler is called ${code(line.value)}.${misread} Did you mean ${code(meant)}?`;
    return aboutValue(line, 'warning', message, changeValue(line, meant));
  }),
};
