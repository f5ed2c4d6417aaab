import { code, say } from '../../base/text/message.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const noindex: LintRule = {
  code: 'noindex',
  title: 'Google ignores Noindex in robots.txt',
  advice: 'Remove the line, and give the page a noindex tag or header.',
  examples: { invalid: 'Noindex: /old/', valid: 'Disallow: /noindex/' },
  check: eachLine(['noindex'], () => ({
    severity: 'warning',
    message: say`Google stopped supporting this in 2019. Use ${code('<meta name="robots" content="noindex">')} or the ${code('X-Robots-Tag')} header, and allow crawling so that Google can see it.`,
  })),
};
