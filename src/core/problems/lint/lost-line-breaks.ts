import { code, say } from '../../base/text/message.ts';
import { SETTINGS } from '../../robots/readings/settings.ts';
import { commentOf } from '../../robots/syntax/scan.ts';
import { lineEndOf, replaceIn } from '../../robots/syntax/text-edit.ts';
import type { LintRule } from '../rule.ts';

const DIRECTIVE = /(?=\b(?:user-agent|disallow|allow|sitemap|crawl-delay) ?:)/i;

export const lostLineBreaks: LintRule = {
  code: 'lost-line-breaks',
  title: 'Crawlers skip directives that are inside a comment',
  advice: 'Put the line breaks back, so that each directive starts a line.',
  examples: { invalid: '# Rules User-agent: * Disallow: /a', valid: '# Disallow: /a' },
  *check({ file, outline }) {
    for (const line of file.lines) {
      const [note = '', ...parts] = commentOf(line)
        .split(DIRECTIVE)
        .map((part) => part.replace(/(?:\\r)?\\n$/, '').trim());
      const hasGroup =
        parts.some((part) => /^user-agent/i.test(part)) &&
        parts.some((part) => /^(?:dis)?allow/i.test(part));
      // Beside real groups, a short one in a comment is an example.
      if (!hasGroup || (outline.groups.length > 0 && parts.length < 3)) continue;
      const insert = [note, ...parts].join(lineEndOf(file));
      yield {
        line,
        severity: 'warning',
        range: [line.commentFrom, line.text.length],
        message: say`These directives come after a ${code('#')}, so crawlers skip them all. The file seems to have lost its line breaks.`,
        fixes: [
          {
            label: 'Restore the line breaks',
            edits: () => [replaceIn(line, line.commentFrom, line.text.length, insert)],
            intent: { isFor: () => true, urls: 'any', settings: SETTINGS },
          },
        ],
      };
    }
  },
};
