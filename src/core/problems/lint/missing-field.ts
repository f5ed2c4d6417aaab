import { directive } from '../../robots/readings/fields.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

export const missingField: LintRule = {
  code: 'missing-field',
  title: 'Crawlers skip a path or URL that has no directive',
  advice: 'Put Disallow, Allow or Sitemap in front of it, with a colon.',
  examples: { invalid: '/admin/', valid: '// a note' },
  check: eachLine([null], (line, { file }) => {
    const content = contentOf(line);
    const isSitemap = /^https?:\/\/\S*(?:sitemap|\.xml)\S*$/i.test(content);
    if (!isSitemap && !/^\/[^\s/*]\S*$/.test(content)) return;
    const field = isSitemap ? 'sitemap' : 'disallow';
    return {
      severity: 'warning',
      message: `This ${isSitemap ? 'URL' : 'path'} needs a directive, such as ${isSitemap ? 'Sitemap' : 'Disallow'}, at the start of its line.`,
      fixes: [
        {
          label: `Add ${directive(field, '')}`,
          edits: () => [replaceContent(file, line, [directive(field, content)])],
        },
      ],
    };
  }),
};
