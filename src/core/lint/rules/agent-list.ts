import { splitNames } from '../../crawlers/mistakes.ts';
import { directive } from '../../readings/fields.ts';
import { replaceContent } from '../../syntax/text-edit.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const agentList: LintRule = {
  code: 'agent-list',
  title: 'Several names on one line',
  advice: 'Give each name a User-agent line of its own.',
  check: eachLine(['user-agent'], (line, { file }) => {
    const names = splitNames(line.value);
    if (names.length < 2) return;
    const lines = names.map((name) => directive('user-agent', name));
    return aboutValue(
      line,
      'error',
      'A User-agent line takes one name. Google reads only the first of these, and other crawlers none.',
      {
        label: 'Give each its own line',
        edits: () => [replaceContent(file, line, lines)],
      },
    );
  }),
};
