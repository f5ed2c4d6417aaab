import { code, joinedBy, say } from '../../base/text/message.ts';
import { CONTENT_SIGNALS, preferencesIn } from '../../robots/syntax/field-values.ts';
import { aboutValue, eachLine, outsideGroup, type LintRule } from '../rule.ts';

export const contentSignal: LintRule = {
  code: 'content-signal',
  title: 'Crawlers may ignore a Content-Signal line',
  advice: 'Write keys with yes or no, as in ai-train=no, inside a group.',
  examples: { invalid: 'Content-Signal: ai-train=false', valid: 'Content-Signal: ai-train=no' },
  check: eachLine(['content-signal'], (line, context) => {
    for (const [key, value] of preferencesIn('content-signal', line.value.toLowerCase())) {
      const values = CONTENT_SIGNALS.get(key);
      if (!values) {
        const message = say`Content-Signal takes the keys ${joinedBy(', ', [...CONTENT_SIGNALS.keys()].map(code))}, as in ${code('search=yes, ai-train=no')}.`;
        return aboutValue(line, 'warning', message);
      }
      if (!values.includes(value)) {
        return aboutValue(
          line,
          'warning',
          say`${code(key)} takes ${joinedBy(' or ', values.map(code))}, with a comma before the next key.`,
        );
      }
    }
    return outsideGroup(line, context);
  }),
};
