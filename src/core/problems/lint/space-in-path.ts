import { code, say } from '../../base/text/message.ts';
import { aboutValue, changeValue, eachLine, RULE_FIELDS, type LintRule } from '../rule.ts';

export const spaceInPath: LintRule = {
  code: 'space-in-path',
  title: 'Google never matches a path that contains a space',
  advice: 'Write the space as %20.',
  examples: { invalid: 'Disallow: /old shop', valid: 'Disallow: /old%20shop' },
  check: eachLine(RULE_FIELDS, (line) => {
    const { value } = line;
    if (!/[ \t]/.test(value)) return;
    const isStray = /[/*][ \t]|[ \t][/*$]/.test(value);
    return aboutValue(
      line,
      'warning',
      say`Spaces in URLs are always encoded, so write each space as ${code('%20')}.`,
      { ...changeValue(line, value.replace(/[ \t]/g, '%20')), label: 'Change to %20' },
      ...(isStray ? [changeValue(line, value.replace(/[ \t]/g, ''))] : []),
    );
  }),
};
