import { say } from '../../base/text/message.ts';
import { describeDeadness } from '../../effects/dead-rules.ts';
import { deadLinesOf } from '../dead-lines.ts';
import type { LintRule } from '../rule.ts';

export const addsNothing: LintRule = {
  code: 'adds-nothing',
  title: 'A rule has no effect on crawling',
  advice: 'Remove the line.',
  examples: { invalid: 'Disallow: /a/\nDisallow: /a/b', valid: 'Disallow: /a/\nAllow: /a/b' },
  *check(context) {
    for (const { line, deadness, fixes } of deadLinesOf(context)) {
      // `Allow: /` is a common and harmless way to state the default.
      if (deadness.reason === 'allowed-anyway' && line.value === '/') continue;
      yield {
        line,
        severity: 'info',
        message: say`Removing this rule would not block or allow any URL. ${describeDeadness(deadness)}`,
        fixes,
      };
    }
  },
};
