import { replaceContent } from '../../syntax/text-edit.ts';
import { code, say } from '../../text/message.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const emptyAgent: LintRule = {
  code: 'empty-agent',
  title: 'User-agent with no name',
  advice: 'Name a crawler, or write * for all.',
  check: eachLine(['user-agent'], (line, { file }) => {
    if (line.value !== '') return;
    return {
      severity: 'error',
      message: say`This names no crawler. Give a name, or ${code('*')} for all.`,
      fixes: [
        { label: 'Change to *', edits: () => [replaceContent(file, line, ['User-agent: *'])] },
      ],
    };
  }),
};
