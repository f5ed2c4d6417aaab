import type { Field } from '../../robots/readings/fields.ts';
import type { LintRule } from '../rule.ts';

const BING = 'Bing’s tester is reported to flag';

/** Lighthouse has a list of the fields that it takes. Bing knows only the core ones and Crawl-delay. */
const FLAGGERS: Partial<Record<Field, string>> = {
  'content-signal': `Older versions of Lighthouse flag this line as an unknown directive, and ${BING} it too.`,
  'content-usage': `Lighthouse flags this line as an unknown directive, and ${BING} it too.`,
  license: `Lighthouse flags this line as an unknown directive, and ${BING} it too.`,
  'clean-param': `${BING} this line as an error.`,
  'request-rate': `${BING} this line as an error.`,
};

export const flaggedByTesters: LintRule = {
  code: 'flagged-by-testers',
  title: 'Other testers may report a harmless line as an error',
  advice: 'Keep the line if you want it, and ignore the tester’s message.',
  examples: { invalid: 'Content-Usage: ai-use=n', valid: 'Crawl-delay: 1' },
  *check({ linesOf }) {
    for (const [field, flaggers] of Object.entries(FLAGGERS)) {
      const [line, ...others] = linesOf(field as Field);
      const message = `${flaggers} That does no harm: crawlers skip directives that they don’t know.`;
      if (line)
        yield { line, severity: 'info', message, alsoOn: others.map(({ number }) => number) };
    }
  },
};
