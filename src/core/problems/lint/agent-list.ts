import { splitNames } from '../../robots/crawlers/mistakes.ts';
import { directive } from '../../robots/readings/fields.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const agentList: LintRule = {
  code: 'agent-list',
  title: 'Crawlers miss user-agents that share one line',
  advice: 'Put each user-agent on its own User-agent line.',
  examples: { invalid: 'User-agent: GPTBot, CCBot', valid: 'User-agent: Sogou web spider' },
  check: eachLine(['user-agent'], (line, { file }) => {
    const names = splitNames(line.value);
    if (names.length < 2) return;
    const lines = names.map((name) => directive('user-agent', name));
    return aboutValue(
      line,
      'error',
      'A User-agent line takes one user-agent. Google reads only the first of these, and other crawlers read none.',
      {
        label: 'Split into separate lines',
        edits: () => [replaceContent(file, line, lines)],
      },
    );
  }),
};
