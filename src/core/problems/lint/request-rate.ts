import { code, say } from '../../base/text/message.ts';
import { TIME_WINDOW } from '../../robots/syntax/field-values.ts';
import { aboutValue, eachLine, outsideGroup, type LintRule } from '../rule.ts';

const RATE = new RegExp(`^[1-9]\\d* ?/ ?[1-9]\\d*[smhd]?(?:\\s+${TIME_WINDOW.source})?$`, 'i');

export const requestRate: LintRule = {
  code: 'request-rate',
  title: 'Crawlers may ignore a Request-rate line',
  advice: 'Write pages and time, as in 1/10s, inside a group.',
  examples: { invalid: 'Request-rate: 10', valid: 'Request-rate: 1/10s' },
  check: eachLine(['request-rate'], (line, context) =>
    RATE.test(line.value)
      ? outsideGroup(line, context)
      : aboutValue(
          line,
          'warning',
          say`Request-rate takes pages and a time, such as ${code('1/10s')}, and optionally hours in UTC, such as ${code('1800-1900')}.`,
        ),
  ),
};
