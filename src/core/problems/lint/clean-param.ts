import { code, say } from '../../base/text/message.ts';
import { parseCleanParam } from '../../robots/match/clean-param.ts';
import { aboutValue, eachLine, type LintRule } from '../rule.ts';

const MAX_LENGTH = 500;

export const cleanParam: LintRule = {
  code: 'clean-param',
  title: 'Yandex may ignore an invalid Clean-param line',
  advice: 'Write the parameters joined by &, then a space and a path.',
  examples: { invalid: 'Clean-param: ref,sid', valid: 'Clean-param: ref&sid /shop/' },
  check: eachLine(['clean-param'], (line) => {
    if (line.valueTo - line.keyFrom > MAX_LENGTH) {
      return aboutValue(
        line,
        'warning',
        'Yandex allows up to 500 characters in a Clean-param. Split this one over several lines.',
      );
    }
    if (parseCleanParam(line.value)) return;
    return aboutValue(
      line,
      'warning',
      say`Clean-param takes parameter names joined by ${code('&')}, then an optional path of letters, digits and ${code('.-/*_')}, as in ${code('ref&sid /shop/')}.`,
    );
  }),
};
