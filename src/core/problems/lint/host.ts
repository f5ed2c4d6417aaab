import { aboutValue, eachLine, type LintRule } from '../rule.ts';

export const host: LintRule = {
  code: 'host',
  title: 'Search engines no longer use the Host line',
  advice: 'Remove the line, and redirect other hosts to the main one.',
  examples: { invalid: 'Host: shop.example', valid: '# Host: shop.example' },
  check: eachLine(['host'], (line) => {
    const obsolete =
      'Only Yandex read Host, and it is reported to have stopped in 2018. Use a 301 redirect to your preferred host.';
    return /^(?:https?:\/\/)?[^\s/:,]+\.[^\s/:,.]+(?::\d+)?\/?$/i.test(line.value)
      ? { severity: 'info', message: obsolete }
      : aboutValue(line, 'warning', `This is not one host name. ${obsolete}`);
  }),
};
