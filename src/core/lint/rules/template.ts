import { templateLineOf } from '../../syntax/template.ts';
import type { LintRule } from '../rule.ts';

export const template: LintRule = {
  code: 'template',
  title: 'A template',
  advice: 'Test the text that the site serves, and not its source.',
  final: true,
  *check({ file }) {
    const line = templateLineOf(file);
    const message =
      'This is a template, such as Shopify’s robots.txt.liquid. What crawlers get depends on its code, so test the file that your site serves.';
    if (line) yield { line, severity: 'info', message };
  },
};
