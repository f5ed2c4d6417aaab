import { contentOf } from '../../robots/syntax/scan.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

const FIELD = '(?:user-agent|disallow|(?<!dis)allow|sitemap|crawl-delay)';
// Paths hold colons too, as in /wiki/Sitemap:Help. So the name must follow a space or a written-out
// line break, or else be followed by what looks like its value.
const NEXT_DIRECTIVE = new RegExp(
  `(?<=\\s|\\\\n|>)(?=${FIELD} ?:)|(?<=[^\\s])(?=${FIELD}:(?: |/|\\*|https?:))`,
  'i',
);

export const gluedDirectives: LintRule = {
  code: 'glued-directives',
  title: 'Directives that share one line don’t work',
  advice: 'Put each directive on a line of its own.',
  examples: { invalid: 'Disallow: /cart Disallow: /old', valid: 'Disallow: /wiki/Sitemap:Help' },
  check: eachLine('any', (line, { file }) => {
    if (!line.value.includes(':')) return;
    const parts = contentOf(line)
      .split(NEXT_DIRECTIVE)
      .map((part) => part.replace(/(?:\\r)?\\n$|<br ?\/?>$/, '').trim());
    if (parts.length < 2 || !new RegExp(`^${FIELD}`, 'i').test(line.key)) return;
    return {
      severity: 'error',
      message: 'Several directives share this line. Crawlers read them as one, so they don’t work.',
      fixes: [{ label: 'Split the line', edits: () => [replaceContent(file, line, parts)] }],
    };
  }),
};
