import { code, say } from '../../base/text/message.ts';
import { isNearMiss } from '../../base/text/near-miss.ts';
import { FIELD_SPELLINGS, isField, type Field } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import type { Line } from '../../robots/syntax/scan.ts';
import { replaceIn } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

const FIELDS = Object.keys(FIELD_SPELLINGS).filter(isField);
const SYNONYMS: [RegExp, Field][] = [
  [/^(?:deny|block|forbid|disable|exclude|notallow|noallow|unallow)$/, 'disallow'],
  [/^(?:agent|ua)$/, 'user-agent'],
  [/^(?:delay|crawlerdelay)$/, 'crawl-delay'],
];

function fieldMeant({ key }: Line): Field | undefined {
  const letters = key.replace(/[^\p{L}\d]/gu, '');
  return (
    SYNONYMS.find(([synonym]) => synonym.test(letters))?.[1] ??
    FIELDS.find((field) => isNearMiss(letters, field.replace('-', '')))
  );
}

export const misspeltField: LintRule = {
  code: 'misspelt-field',
  title: 'Crawlers may skip a misspelled directive',
  advice: 'Correct the spelling of the directive.',
  examples: { invalid: 'Disalow: /cart', valid: 'DISALLOW: /cart' },
  check: eachLine('any', (line) => {
    if (line.form === 'text' || isField(line.key)) return;
    const forgiven = google.fieldOf(line);
    const meant = fieldMeant(line);
    const field = forgiven ?? meant;
    // Two words of prose are no field, however the first is spelt.
    if (!field || (!forgiven && line.form === 'two-words' && !/^[/*\d]/.test(line.value))) return;

    const written = code(line.text.slice(line.keyFrom, line.keyTo));
    const spelling = FIELD_SPELLINGS[field];
    const corrected = line.form === 'colon' ? spelling : `${spelling}:`;
    return {
      severity: forgiven ? 'warning' : 'error',
      range: [line.keyFrom, line.keyTo],
      message: forgiven
        ? say`Google reads ${written} as ${spelling}, but other crawlers skip the line.`
        : say`No crawler reads ${written}. Did you mean ${spelling}?`,
      fixes: [
        {
          label: `Change to ${spelling}`,
          edits: () => [replaceIn(line, line.keyFrom, line.keyTo, corrected)],
          mechanical: forgiven !== null && meant === forgiven,
        },
      ],
    };
  }),
};
