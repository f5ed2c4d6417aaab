import { code, say } from '../../base/text/message.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const emptyAgent: LintRule = {
  code: 'empty-agent',
  title: 'An empty User-agent line matches no crawler',
  advice: 'Name a crawler, or write * for all.',
  examples: { invalid: 'User-agent:', valid: 'User-agent: *' },
  check: eachLine(['user-agent'], (line, { file }) => {
    if (line.value !== '') return;
    return {
      severity: 'error',
      message: say`Enter a user-agent, or ${code('*')} for all crawlers.`,
      fixes: [
        { label: 'Change to *', edits: () => [replaceContent(file, line, ['User-agent: *'])] },
      ],
    };
  }),
};
