import { code, say } from '../../base/text/message.ts';
import { TIME_WINDOW } from '../../robots/syntax/field-values.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

const WINDOW = new RegExp(`^${TIME_WINDOW.source}$`);

export const visitTime: LintRule = {
  code: 'visit-time',
  title: 'Crawlers are unlikely to follow Visit-time',
  advice: 'Write two times in UTC, as in 0600-0845.',
  examples: { invalid: 'Visit-time: 0600-0845', valid: 'Crawl-delay: 10' },
  check: eachLine(['visit-time'], (line) =>
    WINDOW.test(line.value)
      ? {
          severity: 'info',
          message: 'Visit-time was only ever a proposal. No crawler is confirmed to follow it.',
        }
      : aboutValue(
          line,
          'warning',
          say`Visit-time takes a time range in UTC, such as ${code('0600-0845')}.`,
        ),
  ),
};
