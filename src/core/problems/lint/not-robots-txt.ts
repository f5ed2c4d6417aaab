import { RANKS } from '../../effects/ranks.ts';
import { describeOtherContent } from '../../robots/syntax/content-kind.ts';
import type { LintRule } from '../rule.ts';

export const notRobotsTxt: LintRule = {
  code: 'not-robots-txt',
  title: 'This file is not a valid robots.txt',
  rank: RANKS.site,
  advice: 'Test and serve the plain text of /robots.txt, in UTF-8, or return 404 for that URL.',
  examples: { invalid: 'export default function robots() {}', valid: '# <html>' },
  final: true,
  *check({ file }) {
    const message = describeOtherContent(file.text);
    const [line] = file.lines;
    if (message && line) yield { line, severity: 'error', message };
  },
};
