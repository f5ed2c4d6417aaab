import { code, say } from '../../base/text/message.ts';
import { directive, knownField, NO_RULE } from '../../robots/readings/fields.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { aboutValue, eachLine, RULE_FIELDS, type LintRule } from '../rule.ts';

const YES = /^(?:all|everything|any(?:thing)?|yes|true|site|all pages)$/i;
const NO = /^(?:none|nothing|no|false|null)$/i;

export const wordAsPath: LintRule = {
  code: 'word-as-path',
  title: 'A rule with a word instead of a path does nothing',
  advice: 'Write a path that starts with a slash, or leave the value empty to block nothing.',
  examples: { invalid: 'Disallow: all', valid: 'Disallow: /all' },
  check: eachLine(RULE_FIELDS, (line, { file }) => {
    const meansAll = YES.test(line.value);
    if (!meansAll && !NO.test(line.value)) return;
    const blocksSite = meansAll === (knownField(line) === 'disallow');
    const meant = blocksSite
      ? directive('disallow', '/')
      : meansAll
        ? directive('allow', '/')
        : NO_RULE;
    return aboutValue(
      line,
      blocksSite ? 'error' : 'warning',
      say`A rule takes a path, so ${code(line.value)} matches nothing. To ${blocksSite ? 'block the whole site' : 'block nothing'}, write ${code(meant)}.`,
      { label: `Change to ${meant}`, edits: () => [replaceContent(file, line, [meant])] },
    );
  }),
};
