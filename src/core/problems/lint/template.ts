import { templateLineOf } from '../../robots/syntax/content-kind.ts';
import type { LintRule } from '../rule.ts';

export const template: LintRule = {
  code: 'template',
  title: 'This file is a template and was not fully checked',
  advice: 'Test the text that the site serves, and not its source.',
  examples: { invalid: '{% if staging %}', valid: 'Disallow: /*{{url}}' },
  final: true,
  *check({ file }) {
    const line = templateLineOf(file);
    const message =
      'A template, such as Shopify’s robots.txt.liquid, is not fully checked because its code generates the rules. Test the file that your site serves.';
    if (line) yield { line, severity: 'info', message };
  },
};
