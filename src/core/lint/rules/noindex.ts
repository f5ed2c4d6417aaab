import { code, say } from '../../text/message.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const noindex: LintRule = {
  code: 'noindex',
  title: 'Noindex does nothing here',
  advice: 'Remove the line, and give the page a noindex tag or header.',
  check: eachLine(['noindex'], () => ({
    severity: 'warning',
    message: say`Google stopped reading Noindex in robots.txt in 2019. Use ${code('<meta name="robots" content="noindex">')} or the ${code('X-Robots-Tag')} header, and leave the page crawlable so that it is seen.`,
  })),
};
