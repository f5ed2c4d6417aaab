import { code, lineRef, say } from '../../base/text/message.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { deadLinesOf } from '../dead-lines.ts';
import type { LintRule } from '../rule.ts';

export const neverWins: LintRule = {
  code: 'never-wins',
  title: 'A rule is always overridden by another rule',
  advice: 'Remove the rule, or make it longer than the rule that overrides it.',
  examples: { invalid: 'Disallow: /shop\nAllow: /shop', valid: 'Disallow: /shop\nAllow: /shop/' },
  *check(context) {
    for (const { line, deadness, fixes } of deadLinesOf(context)) {
      if (deadness.reason !== 'overruled' || !deadness.by.source) continue;
      const { source } = deadness.by;
      const why = deadness.isTie ? 'has the same length, so Allow takes priority' : 'is longer';
      const message = say`This rule never takes effect: ${code(contentOf(source))} on ${lineRef(source.number)} matches all the same URLs and ${why}.`;
      yield { line, severity: 'warning', message, fixes };
    }
  },
};
