import { RANKS } from '../../effects/ranks.ts';
import { describeOtherContent } from '../../robots/syntax/content-kind.ts';
import type { LintRule } from '../rule.ts';

export const notRobotsTxt: LintRule = {
  code: 'not-robots-txt',
  title: 'This file is not a valid robots.txt',
  rank: RANKS.site,
  advice: 'Serve a plain text file in UTF-8 at /robots.txt, or return 404 for that URL.',
  final: true,
  *check({ file }) {
    const message = describeOtherContent(file.text);
    const [line] = file.lines;
    if (message && line) yield { line, severity: 'error', message };
  },
};
