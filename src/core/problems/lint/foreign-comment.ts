import { code, say } from '../../base/text/message.ts';
import { replaceIn } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

/** As other languages start a comment. With a space after it, none of these can start a second path. */
const COMMENT = /[ \t]+(?:\/\/|\/\*|<!--|--|;)[ \t]+(?![/*])|[ \t]+(?:\/\/|<!--)(?=\p{L}[^/]*$)/u;

export const foreignComment: LintRule = {
  code: 'foreign-comment',
  title: 'A comment without # breaks its line',
  advice: 'Start the comment with #.',
  examples: { invalid: 'Disallow: /cart // basket', valid: 'Disallow: /cart # basket' },
  check: eachLine(['user-agent', 'allow', 'disallow', 'sitemap', 'crawl-delay'], (line) => {
    // From the colon on, since the value may be nothing but the comment.
    const found = COMMENT.exec(line.text.slice(line.keyTo, line.valueTo));
    if (!found) return;
    const from = line.keyTo + found.index;
    const note = line.text
      .slice(from + found[0].length, line.valueTo)
      .replace(/\s*(?:\*\/|-->)$/, '');
    return {
      severity: 'error',
      range: [from, line.valueTo],
      message: say`Only ${code('#')} starts a comment. Crawlers read this note as part of the value, so the line does not work.`,
      fixes: [
        {
          label: 'Start the note with #',
          edits: () => [replaceIn(line, from, line.valueTo, ` # ${note}`)],
        },
      ],
    };
  }),
};
