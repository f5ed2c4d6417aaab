import { code, say } from '../../base/text/message.ts';
import { isFullUrl } from '../../robots/syntax/field-values.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const license: LintRule = {
  code: 'license',
  title: 'Crawlers may not find your license file',
  advice: 'Enter the full URL of the license.',
  examples: { invalid: 'License: /terms.xml', valid: 'License: https://shop.example/terms.xml' },
  check: eachLine(['license'], (line) => {
    if (isFullUrl(line.value)) return;
    return aboutValue(
      line,
      'warning',
      say`License takes the full URL of an RSL license file, such as ${code('https://example.com/license.xml')}.`,
    );
  }),
};
