import { say } from '../../base/text/message.ts';
import { lastCodeLineOf, templateLineOf } from '../../robots/syntax/content-kind.ts';
import type { LintRule } from '../rule.ts';
import { assetsBlocked } from './assets-blocked.ts';
import { siteClosed } from './site-closed.ts';

export const template: LintRule = {
  code: 'template',
  title: 'This file is a template and was not fully checked',
  advice: 'Test the text that the site serves, and not its source.',
  final: true,
  *check(context) {
    const first = templateLineOf(context.file);
    if (!first) return;
    yield {
      line: first,
      severity: 'info',
      message:
        'A template, such as Shopify’s robots.txt.liquid, is not fully checked because its code generates the rules. Test the file that your site serves.',
    };
    // A group below all the code is inside no condition, so it is always served.
    const lastCode = lastCodeLineOf(context.file);
    const plainGroup = context.outline.groups.find(({ firstLine }) => firstLine > lastCode);
    if (!plainGroup) return;
    for (const { line, severity, message } of [siteClosed, assetsBlocked].flatMap(({ check }) => [
      ...check(context),
    ])) {
      if (line.number > plainGroup.firstLine)
        yield {
          line,
          severity,
          message: say`${message} Rules that the template’s code writes were not checked.`,
        };
    }
  },
};
