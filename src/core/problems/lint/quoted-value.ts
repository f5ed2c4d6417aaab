import { aboutValue, changeValue, eachLine, type LintRule } from '../rule.ts';

const QUOTES = /^["'`‘’‚“”„«»]+|["‘’“”«»]$/;

export const quotedValue: LintRule = {
  code: 'quoted-value',
  title: 'Quotation marks stop a line from working',
  advice: 'Remove the quotation marks.',
  examples: { invalid: 'Disallow: “/cart”', valid: 'Disallow: /women’s-shoes' },
  check: eachLine(['user-agent', 'allow', 'disallow', 'sitemap'], (line) => {
    if (!QUOTES.test(line.value)) return;
    const bare = line.value.replace(/^["'`‘’‚“”„«»]+/, '').replace(/["'`‘’“”«»]$/, '');
    return aboutValue(
      line,
      'error',
      'Crawlers read quotation marks as part of the value, so this line does not work.',
      { ...changeValue(line, bare), label: 'Remove the quotes' },
    );
  }),
};
