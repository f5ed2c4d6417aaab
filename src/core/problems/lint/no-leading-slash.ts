import { code, say } from '../../base/text/message.ts';
import { aboutValue, changeValue, eachLine, RULE_FIELDS, type LintRule } from '../rule.ts';

function pathsMeant(value: string): string[] {
  if (/^(?:\.\/|\\)/.test(value)) return [value.replace(/^\./, '').replaceAll('\\', '/')];
  if (/^(?:\.\w+\$?$|[?&])/.test(value)) return [`/*${value}`];
  return value.includes('/') ? [`/${value}`] : [`/${value}`, `/*${value}`];
}

export const noLeadingSlash: LintRule = {
  code: 'no-leading-slash',
  title: 'A path without a leading / matches no URL',
  advice: 'Start the path with a slash.',
  examples: { invalid: 'Disallow: admin/', valid: 'Disallow: *.gif' },
  check: eachLine(RULE_FIELDS, (line) => {
    if (/^(?:[/*]|$)/.test(line.value)) return;
    const message = say`${code(line.value)} matches nothing: a path must start with ${code('/')}.`;
    return aboutValue(
      line,
      'error',
      message,
      ...pathsMeant(line.value).map((path) => changeValue(line, path)),
    );
  }),
};
