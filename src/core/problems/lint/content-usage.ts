import { code, listOf, say, type Message } from '../../base/text/message.ts';
import { CONTENT_USAGES, preferencesIn } from '../../robots/syntax/field-values.ts';
import { aboutValue, eachLine, outsideGroup, type LintRule } from '../rule.ts';

function faultIn(key: string, value: string): Message | undefined {
  if (key !== key.toLowerCase())
    return 'A capital letter in a key makes the whole Content-Usage line invalid.';
  if (!CONTENT_USAGES.includes(key)) {
    return say`The current draft of Content-Usage has the keys ${listOf(CONTENT_USAGES.map(code))}, as in ${code('train-ai=n')}.`;
  }
  return value === 'y' || value === 'n'
    ? undefined
    : say`${code(key)} takes ${code('y')} or ${code('n')}. Any other value is ignored.`;
}

export const contentUsage: LintRule = {
  code: 'content-usage',
  title: 'Crawlers may ignore a Content-Usage line',
  advice: 'Write keys with y or n, as in train-ai=n, inside a group.',
  examples: { invalid: 'Content-Usage: train-ai=no', valid: 'Content-Usage: train-ai=n;x=1' },
  check: eachLine(['content-usage'], (line, context) => {
    const fault = preferencesIn('content-usage', line.value)
      .map(([key, value]) => faultIn(key, value))
      .find(Boolean);
    return fault ? aboutValue(line, 'warning', fault) : outsideGroup(line, context);
  }),
};
