import { code, say } from '../../base/text/message.ts';
import { commentOf } from '../../robots/syntax/scan.ts';
import { commentOutRule, eachLine, RULE_FIELDS, type LintRule } from '../rule.ts';

export const hashInPath: LintRule = {
  code: 'hash-in-path',
  title: 'A # makes a rule match more URLs than intended',
  advice:
    'Crawlers never request the part of a URL after #, so remove the rule. If you meant the shorter rule, remove only the # and what follows it.',
  examples: { invalid: 'Disallow: /shop#cart', valid: 'Disallow: /shop # cart' },
  check: eachLine(RULE_FIELDS, (line, { file }) => {
    const comment = commentOf(line);
    if (
      line.value === '' ||
      line.commentFrom > line.valueTo ||
      comment === '' ||
      /^#+ \w/.test(comment)
    )
      return;
    const coversAll = /^\/?\**$/.test(line.value);
    // Such a fragment is a page of a one-page app, so the shorter rule is surely not what was meant.
    const isRoute = /^#[!/]/.test(comment);
    return {
      fixes: coversAll || isRoute ? [commentOutRule(file, line)] : [],
      severity: coversAll && line.key === 'disallow' ? 'error' : 'warning',
      range: [line.valueFrom, line.text.length],
      message: say`${code('#')} starts a comment, so this rule is just ${code(line.value)}${coversAll ? ', which covers the whole site' : ''}. No rule can match the part of a URL after ${code('#')}.`,
    };
  }),
};
