import { code, say } from '../../base/text/message.ts';
import { directive, FIELD_SPELLINGS, isField } from '../../robots/readings/fields.ts';
import { google } from '../../robots/readings/google.ts';
import { contentOf } from '../../robots/syntax/scan.ts';
import { replaceContent } from '../../robots/syntax/text-edit.ts';
import { eachLine, type LintRule } from '../rule.ts';

// A field's name, then anything but a colon where the colon should be.
const WITHOUT_COLON = /^([a-z-]+)(?:[ \t]*([：﹕∶꞉;=])[ \t]*|[ \t]+(?![ \t:])|(?=[/*]|$))(.*)$/is;

export const missingColon: LintRule = {
  code: 'missing-colon',
  title: 'Crawlers may skip a line that has no colon',
  advice: 'Put a colon after the directive’s name.',
  examples: { invalid: 'Disallow /cart', valid: 'Allow us to explain' },
  check: eachLine('any', (line, { file }) => {
    if (line.form === 'colon' && isField(line.key)) return;
    const [, name = '', lookalike, value = ''] = WITHOUT_COLON.exec(contentOf(line)) ?? [];
    const field = name.toLowerCase();
    const isProse = !lookalike && /^[a-z]+ [a-z]/i.test(value) && field !== 'user-agent';
    if (!isField(field) || isProse) return;

    const googleCopes = google.fieldOf(line) !== null && line.value === value;
    const fault = lookalike
      ? say`${code(lookalike)} is not a plain colon`
      : `${FIELD_SPELLINGS[field]} needs a colon`;
    const corrected = directive(field, value.replace(/^[：:][ \t]*/, ''));
    return {
      severity: googleCopes || value === '' ? 'warning' : 'error',
      message: googleCopes
        ? say`${fault}. Google reads the line anyway, but other crawlers skip it.`
        : say`${fault}, so no crawler reads this line as you meant.`,
      fixes: [
        {
          label: 'Add a colon',
          edits: () => [replaceContent(file, line, [corrected])],
          mechanical: true,
        },
      ],
    };
  }),
};
