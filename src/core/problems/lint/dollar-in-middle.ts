import { code, say } from '../../base/text/message.ts';
import { aboutValue, changeValue, eachLine, RULE_FIELDS, type LintRule } from '../rule.ts';

export const dollarInMiddle: LintRule = {
  code: 'dollar-in-middle',
  title: 'A $ inside a rule may match the wrong URLs',
  advice: 'Keep $ for the very end of a pattern.',
  examples: { invalid: 'Disallow: /*.php$?id', valid: 'Disallow: /*.php$' },
  check: eachLine(RULE_FIELDS, (line) => {
    const at = line.value.indexOf('$');
    if (at < 0 || at === line.value.length - 1) return;
    // Some software really puts names such as /$file in its URLs.
    const looksLiteral = /[/=?&]\$[a-z{]/i.test(line.value);
    return aboutValue(
      line,
      looksLiteral ? 'info' : 'warning',
      say`${code('$')} means “ends here” only as the last character. Here it matches a literal ${code('$')} in the URL.`,
      ...(looksLiteral ? [] : [changeValue(line, line.value.slice(0, at + 1))]),
    );
  }),
};
